"""The move box's commands, the move list and the text view, under a real Orca."""

import re

from processes import command

FAST = """
    from kingfisher.storage.preferences import Speed
    prefer(speed=Speed.INSTANT)
"""


def test_asking_from_the_move_box(desktop):
    def ask(line, expecting):
        desktop.type(line)
        return desktop.press("Return", expecting)

    desktop.start("kingfisher", *command(FAST))
    desktop.hear("Otis the otter is the computer")
    desktop.press("m", "Move")
    reply = ask("9-13", "Otis moves")
    assert "against Otis. Gentle. You play chocolate. Your men move up" in ask("where", "Move 2")
    assert "1. You move 9 to 13. 1. Otis moves" in ask("history", "Otis moves")
    ask("kings", "No kings")
    ask("row 4", r"Row 4\. 16, empty.* 13, your man")
    assert ask("r", "Otis moves").endswith(reply[reply.index("Otis moves") :])
    ask("[", "New game")
    assert ask("go 13", "13, your man").count("button") == 0

    desktop.press("b", "Otis moves")
    desktop.press("Up", "You move 9 to 13")
    desktop.press("alt+p", "Otis: men on 21")
    desktop.press("Escape", "13, your man")

    desktop.press("ctrl+shift+t", "The board as text")
    desktop.press("Down", "8:")

    desktop.press("ctrl+u", "Set up a position")
    desktop.press("m", "Move")
    ask("clear white k5", "Shortbread: king on 5")
    desktop.press("ctrl+b", "as you left it")
    desktop.press("ctrl+t", "You against Otis")
    desktop.press("Prior", "You move 9 to 13")
    desktop.press("Next", "The end")
    desktop.press("ctrl+e", "Moves, best first")
    desktop.press("w", "for (You|Chocolate)")
    desktop.press("Down", r"\d+ to \d+: ")
    desktop.press("ctrl+e", "The analysis has stopped")
    desktop.press("ctrl+n", "Drop your game against Otis")
    assert not re.search("Traceback|Fix my children", desktop.output("kingfisher"))
