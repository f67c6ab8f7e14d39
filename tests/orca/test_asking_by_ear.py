"""The move box's commands, and the ways to the desk and back, under a real Orca."""

import re

FAST = """
    from kingfisher.storage.preferences import Speed
    prefer(speed=Speed.INSTANT)
"""


def test_a_game_is_studied_in_speech_and_braille_and_played_on(desktop, launch):
    press, ask = desktop.press, desktop.ask
    launch(FAST)
    desktop.hear("Your turn")
    press("m", "Move")
    reply = ask("9 to 13", "Otis moves")
    assert ask("repeat", "Otis moves").endswith(reply[reply.index("Otis moves") :])
    ask("b", "Otis moves")
    press("Up", "You move 9 to 13")
    assert press("alt+p", "Otis: men on 21").startswith("You: men on")
    press("Escape", "Move")

    said = ask("study this game", "You against Otis")
    assert said.index("Study Desk") < said.index("Move: text") < said.index("You against Otis")
    with desktop.in_braille():
        ask("go 13", r"^13, \w+")
        press("Prior", "9 to 13")
        press("Prior", "The start")
        desktop.feel("^13, empty")
        press("Down", "^9, ")
        press("Return", "Picked up 9")
        press("e", "^13, empty, step here")
        press("Return", "9 to 13")
        press("Next", "The end")
    press("ctrl+e", "Moves, best first")
    with desktop.in_braille():
        press("w", "for (You|Black)")
    press("Down", r"\d+ to \d+: ")
    press("ctrl+e", "The analysis has stopped")
    assert not any(re.search(r"\d[-x]\d+ \d+[-x]\d", line) for line in desktop.transcript)

    press("ctrl+b", "in a game against Otis. Gentle. Your turn")
    press("ctrl+shift+k", "^9|^13|^Move")
    press("ctrl+p", "to move")
    said = press("Return", "You play chocolate")
    assert "Kingfisher Canal Checkers frame" in said
    press("ctrl+shift+k", "^Move")
    press("ctrl+w", "The tab is closed")
    press("ctrl+w", "Your turn")
