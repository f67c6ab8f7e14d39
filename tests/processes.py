"""The real program in a process of its own, with a script run inside it once the window is up."""

import subprocess
import sys
import textwrap

_HOST = """
import sys
from dataclasses import replace
from PySide6.QtCore import QTimer
from kingfisher.ui.launch import launch

sys.stdout.reconfigure(errors="backslashreplace")  # A path may not fit Windows' code page.

def watch(window):
    settings = window.profile.settings
    names = dict(
        window=window, profile=window.profile, game=window.modes.home.controller, QTimer=QTimer,
        prefer=lambda **changes: settings.change(replace(settings.preferences, **changes)),
    )
    if sys.argv[2:]:
        exec(sys.argv[1], names)
    else:
        QTimer.singleShot(0, lambda: exec(sys.argv[1], names))

sys.exit(launch(None, watch))
"""


def command(script, at_once=False):
    """`at_once` runs the script before any event, and so before Otis can have moved."""
    return [sys.executable, "-u", "-c", _HOST, textwrap.dedent(script), *["at once"] * at_once]


def run(script):
    """Runs the script, closes the window, and returns the lines that were printed."""
    guarded = f"try:\n{textwrap.indent(textwrap.dedent(script), ' ')}\nfinally:\n window.close()"
    done = subprocess.run(command(guarded), capture_output=True, text=True, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    return done.stdout.splitlines()
