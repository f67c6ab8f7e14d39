"""Menus, Settings, Help, changed keys and scanning, under a real Orca."""

import re
import time

from processes import command

BOARD = r"^\d+, "
SHARP = """
    from kingfisher.storage.preferences import Level

    prefer(level=Level.SHARP)
"""


def test_menus_settings_help_keys_and_scanning(desktop):
    desktop.start("kingfisher", *command(SHARP))
    desktop.hear("Your turn")
    press = desktop.press

    assert re.search(r"New Game\sCtrl\+N", press("F10", "Game menu"))
    assert re.search(r"Hint\sH", press("Right", "Edit menu"))
    press("Escape", "^Edit")
    press("Escape", BOARD)

    press("F10", "Game menu")
    press("Left", "Help menu")
    press("e", "Playing by ear")
    press("Tab", "read only text")
    line = press("Down", "^Only the dark squares")
    assert "nearest row" not in line
    for _ in range(3):
        desktop.press_holding("ctrl", "Right")
    assert "numbered" not in desktop.hear(r"^(dark|squares)\W*$")
    press("Escape", BOARD)

    press("F1", r"Asking: \d+ keys")
    press("Right", r"On the board: \d+ keys")
    press("alt+h", "Where I Am")
    press("Return", "Press the new key for Where I Am")
    press("p", "P is already the key for Position")
    press("F11", "Where I Am is now on F11")
    press("alt+r", "Every key is as it was")
    press("Escape", BOARD)

    press("ctrl+comma", "Sharp")
    press("Tab", "moves first")
    press("shift+Tab", "Sharp")
    assert "One Switch" in press("alt+w", "Play with one switch")
    press("alt+s", "(?<!not )checked")
    press("Return", "^12, your man")
    press("space", "It can go to 16")
    time.sleep(0.3)  # A second press any sooner is taken for a tremor.
    press("space", "Otis moves")
    assert "Traceback" not in desktop.output("kingfisher")
