"""The real program in a process of its own, with a script run inside it once the window is up."""

import subprocess
import sys
import textwrap

_HOST = """
import sys
from dataclasses import replace
from PySide6.QtCore import QTimer
from kingfisher import app
from kingfisher.ui.window import MainWindow

def show(window):
    super(MainWindow, window).show()
    settings = window.profile.settings
    names = dict(
        window=window, profile=window.profile, game=window.desk.home.controller, QTimer=QTimer,
        prefer=lambda **changes: settings.change(replace(settings.preferences, **changes)),
    )
    QTimer.singleShot(0, lambda: exec(script, names))

script = sys.argv.pop(1)
MainWindow.show = show
sys.exit(app.main())
"""


def command(script, *arguments):
    return [sys.executable, "-u", "-c", _HOST, textwrap.dedent(script), *map(str, arguments)]


def run(script, *arguments, **options):
    """Runs the script, closes the window, and returns the lines that were printed."""
    guarded = f"try:\n{textwrap.indent(textwrap.dedent(script), ' ')}\nfinally:\n window.close()"
    done = subprocess.run(
        command(guarded, *arguments), capture_output=True, text=True, timeout=120, **options
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return done.stdout.splitlines()
