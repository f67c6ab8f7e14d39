"""Times the real window, beside a bare Qt window, with a player who has stored nothing."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tqdm import trange

STARTS = 11

_PROBE = ["-P", "-m", "kingfisher.cli.window_probe"]
_BARE = """
import sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, report)

def report():
    print('{"painted_at": %f}' % time.time())
    application.exit()

application = QApplication([])
window = Window()
window.show()
application.exec()
"""


def benchmark_window(collection: Path | None) -> dict[str, float]:
    if sys.platform != "linux":
        raise ValueError("--window reads its figures from /proc, so it needs Linux")
    if getattr(sys, "frozen", False):
        raise ValueError("--window starts a bare Qt window too, so it needs Python, not the bundle")
    starts = []
    for _ in trange(STARTS, desc="Starting", leave=False, disable=None):
        bare, ours = _moments(["-c", _BARE]), _moments([*_PROBE, "start"])
        starts.append((bare["painted_at"], ours["painted_at"], ours["ready_at"]))
    medians = map(statistics.median, zip(*starts, strict=True))
    figures = dict(zip(("bare_paint_ms", "first_paint_ms", "ready_ms"), medians, strict=True))
    figures |= _run([*_PROBE, "play"])
    return figures | (_run([*_PROBE, "list", str(collection)]) if collection else {})


def benchmark_library_window(collection: Path) -> dict[str, float]:
    """Offscreen, if there is no display. Nothing off Linux, where the memory cannot be read."""
    if sys.platform != "linux":
        return {}
    headless = not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    platform = {"QT_QPA_PLATFORM": "offscreen"} if headless else {}
    return _run([*_PROBE, "library", str(collection)], **platform)


def _moments(arguments: list[str]) -> dict[str, float]:
    """In milliseconds from the start of the process."""
    began = time.time()
    return {name: 1000 * (moment - began) for name, moment in _run(arguments).items()}


def _run(arguments: list[str], **variables: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | variables | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        done = subprocess.run(
            [sys.executable, *arguments], env=environment, capture_output=True, text=True
        )
    if done.returncode or not done.stdout:
        raise ValueError("the window did not run: --window needs a display")
    figures: dict[str, float] = json.loads(done.stdout.splitlines()[0])
    return figures
