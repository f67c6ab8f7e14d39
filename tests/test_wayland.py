"""A whole game under weston. It runs inside Xvfb, so that real clicks and keys can reach it."""

import json
import shutil
import struct
import tempfile
from pathlib import Path

import pytest
from orca_desktop import PATIENCE_SECONDS, Desktop
from processes import command

import kingfisher as kf

# The kiosk shell puts the window in the corner. A key held up by a busy machine must not repeat.
WESTON_INI = "[core]\nshell=kiosk-shell.so\nidle-time=0\n[keyboard]\nrepeat-rate=0\n"
WESTON = "weston --backend=x11-backend.so --use-pixman --width=1100 --height=800 --socket=wayland"

REPORTER = """
    import json
    from PySide6.QtWidgets import QApplication
    import kingfisher as kf
    from kingfisher.storage.preferences import Speed
    from kingfisher.ui.board.view import BoardView

    choose = kf.Otis.choose
    kf.Otis.choose = lambda _, game, **limits: choose(kf.Otis("gentle", seed=1), game)
    prefer(speed=Speed.INSTANT, sound=False)

    def report():
        view = window.findChild(BoardView)
        print("Seen:", json.dumps({
            "platform": QApplication.platformName(),
            "ready": window.isActiveWindow() and window.size() == window.screen().size(),
            "typing": bool(window.focusWidget()) and window.focusWidget().inherits("QLineEdit"),
            "moves": [str(move) for move in game.game.moves],
            "thinking": game.thinking,
            "result": home.panel.result.headline.text(),
            "squares": [
                view.viewport().mapTo(window, view.point_of(square)).toTuple()
                for square in range(1, 33)
            ],
        }))

    QTimer(window, interval=20, timeout=report).start()
"""


class Seat:
    def __init__(self, desktop):
        self.desktop, self.game, self.seen = desktop, kf.Game(), {}

    def wait_for(self, condition, awaited):
        def holds():
            lines = self.desktop.output("kingfisher").split("\n")[:-1]
            self.desktop.transcript[:] = list(dict.fromkeys(lines))[-3:]
            reports = [line.removeprefix("Seen:") for line in lines if line.startswith("Seen:")]
            self.seen = reports and json.loads(reports[-1])
            return self.seen and condition(self.seen)

        self.desktop.until(holds, awaited)

    def send(self, *steps):
        self.desktop.run("xdotool", *" ".join(steps).split())

    def bring_pointer_in(self):
        # Weston counts motion from where the pointer entered, and misplaces an entry at its start.
        self.send("mousemove 1200 850", "mousemove 1 1")

    def over(self, square, aside=0):
        x, y = self.seen["squares"][square - 1]
        return f"mousemove {x + aside} {y}"

    def click(self, move):
        # Picking a man up on the very spot where it has just been put would be a double click.
        places = [self.over(move.origin, aside=20), *map(self.over, move.path[1:])]
        self.send(*(f"{place} mousedown 1 mouseup 1" for place in places))

    def drag(self, move):
        self.send(self.over(move.origin), "mousedown 1", self.over(move.destination), "mouseup 1")

    def type(self, move):
        self.send("key m")
        self.wait_for(lambda seen: seen["typing"], "the move box")
        self.send("key", *str(move).replace("-", "x"), "Return")

    def play(self, how):
        move = kf.Otis("steady", seed=1).choose(self.game)
        how(move)
        self.game.push(move)
        plies = len(self.game.moves)
        due = plies if self.game.outcome else plies + 1
        self.wait_for(lambda seen: len(seen["moves"]) == due and not seen["thinking"], move)
        for reply in self.seen["moves"][plies:]:
            self.game.push(reply)

    def brightness(self, square):
        picture = (self.desktop.home / "Xvfb_screen0").read_bytes()  # in xwd's format
        header = struct.unpack_from(">20I", picture)
        pixels, line = header[0] + 12 * header[19], header[12]
        x, y = self.seen["squares"][square - 1]
        return sum(struct.unpack_from("3B", picture, pixels + y * line + 4 * x))


@pytest.fixture
def wayland(request):
    if missing := [each for each in ("weston", "Xvfb", "xdotool") if not shutil.which(each)]:
        stop = pytest.fail if request.config.getoption("--require-orca") else pytest.skip
        stop(f"This needs {', '.join(missing)}: run `sh .ci/system-packages ci`")
    # Socket paths have a short limit, which pytest's own folders can pass.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        desktop = Desktop(Path(home))
        try:
            desktop.open_display("-fbdir", home)
            (desktop.home / "weston.ini").write_text(WESTON_INI)
            desktop.start("weston", *WESTON.split(), f"--config={home}/weston.ini")
            desktop.until((desktop.home / "wayland").exists, "weston")
            yield desktop
        finally:
            desktop.close()


def test_a_whole_game_by_clicks_a_drag_and_keys(wayland):
    # Nothing names the platform: Qt must find it, as it would on a Wayland desktop.
    without_x = ["env", "-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY=wayland"]
    program = wayland.start("kingfisher", *without_x, *command(REPORTER, at_once=True))
    seat = Seat(wayland)
    seat.wait_for(lambda seen: seen["ready"], "the window")
    assert seat.seen["platform"] == "wayland"
    wayland.until(
        lambda: seat.brightness(32) > seat.brightness(1) + 200,
        "light men and dark men on the screen",
    )

    seat.bring_pointer_in()
    seat.play(seat.drag)
    seat.play(seat.type)
    while not seat.game.outcome:
        seat.play(seat.click)
    seat.wait_for(lambda seen: "You win!" in seen["result"], "the result")

    seat.send("key ctrl+q")
    assert program.wait(PATIENCE_SECONDS) == 0
    saved = json.loads((wayland.home / ".local/share/kingfisher-checkers/game.json").read_text())
    assert saved["acts"] == [str(move) for move in seat.game.moves]
    assert "Traceback" not in wayland.output("kingfisher")
