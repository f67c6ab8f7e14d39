"""On Windows a message goes to NVDA or JAWS, or else to Qt. Prism itself is tried under Wine."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

WINDOWS_READERS = "kingfisher.ui.speech.windows_readers"


class NoAnswerError(Exception):
    pass


class Windows:
    """Stands in for Prism and for Qt's bridge, and notes what reaches each."""

    def __init__(self):
        self.running, self.failing, self.sent = [], (), []

    def create(self, name):
        if name not in self.running:
            raise NoAnswerError
        ways = {way: self._way(name, way) for way in ("speak", "braille")}
        return SimpleNamespace(name=name, stop=lambda: self.sent.append(("stop", "")), **ways)

    def _way(self, name, way):
        def send(text):
            if way in self.failing or b"\0" in text.encode():
                raise NoAnswerError
            self.sent.append((f"{name} {way}", text))

        return send

    def routes(self, player):
        """Those that one message takes."""
        self.sent.clear()
        player.keys("S")
        heard = player.heard()
        assert {text for _, text in self.sent} == {heard}
        return [route for route, _ in self.sent]


@pytest.fixture
def windows(player, monkeypatch):
    player.heard()
    player.canal.chores.clear()  # They would import modules that only Windows has.
    windows = Windows()
    prism = SimpleNamespace(
        Backend=object,
        BackendId=SimpleNamespace(NVDA="NVDA", JAWS="JAWS"),
        Context=lambda: windows,
        PrismError=NoAnswerError,
    )
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "prism", prism)
        patch.delitem(sys.modules, WINDOWS_READERS, raising=False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(
            QAccessible,
            "updateAccessibility",
            lambda event: windows.sent.append(("Qt", event.message())),
        )
        yield windows
        sys.modules.pop(WINDOWS_READERS, None)


def named_route(player, windows):
    """What Test Speech shows, which it must also say."""
    windows.sent.clear()
    player.keys("Ctrl+,", "Alt+P", "Alt+T")
    player.wait_until(lambda: windows.sent)
    said = windows.sent[0][1]
    assert said in [each.text() for each in player.dialog.findChildren(QLabel) if each.isVisible()]
    player.keys("Escape")
    return said


def test_each_message_takes_one_route_as_readers_come_and_go(player, windows):
    assert windows.routes(player) == ["Qt"]
    assert named_route(player, windows).startswith("Neither NVDA nor JAWS answers")
    windows.running = ["JAWS"]
    assert windows.routes(player) == ["JAWS speak", "JAWS braille"]
    windows.running = ["JAWS", "NVDA"]
    assert windows.routes(player) == ["NVDA speak", "NVDA braille"]
    assert named_route(player, windows) == "Speech and braille go straight to NVDA."
    windows.failing = ["braille"]
    assert windows.routes(player) == ["NVDA speak"]
    windows.failing = ["speak"]
    assert windows.routes(player) == ["Qt"]


def test_each_step_of_scanning_cuts_off_the_one_before(player, windows):
    windows.running = ["NVDA"]
    player.prefer(scanning=True)
    assert (windows.sent, player.focused_square) == ([("stop", "")], 12)


def test_any_text_from_a_file_reaches_the_reader(player, windows):
    windows.running = ["NVDA"]
    player.stage.show_notice("Партии\0é\udc80.pdn")
    player.heard()
    assert windows.sent[0] == ("NVDA speak", "Партии é?.pdn")


def test_the_game_is_heard_when_the_library_does_not_load(player, windows):
    sys.modules["prism"] = None
    assert windows.routes(player) == ["Qt"]
    assert "did not load" in named_route(player, windows)
