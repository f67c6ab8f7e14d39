"""The map, and a whole lesson in speech and braille, under a real Orca."""

READ_TO_ME = """
    from PySide6.QtGui import QShortcut
    from kingfisher.storage.preferences import ReadAloud, Speed

    prefer(speed=Speed.INSTANT)
    QShortcut("F12", window).activated.connect(lambda: prefer(read_aloud=ReadAloud.ON))
"""


def test_the_map_and_a_lesson(desktop, launch):
    press, ask = desktop.press, desktop.ask
    launch(READ_TO_ME)
    desktop.hear("Your turn")
    press("F12", "Read to me keeps quiet")
    opening = press("F6", "Three stars for finishing")
    assert opening.count("Your stars: 0 of") == 1
    assert "Next step. Lesson: Taking a step. No stars yet." in opening
    assert "Lock 1 of 10." in press("Down", "Three stars for finishing")
    press("Home", "Taking a step")

    with desktop.in_braille():
        said = press("Return", "Press 0 to read on")
        assert said.index("Step your man") < said.index("First, the map")
        assert press("0", "^Each row").count(".") == 1
        press("Return", "Picked up 11")
        press("Up", "^15, empty, step here")
        press("Return", "Go on with G")
        press("g", "Walk your man from 6 to 13")
    press("m", "Move")
    with desktop.in_braille():
        ask("6 to 10", "Try again")
        ask("6 to 9", "Halfway")
        ask("9 to 13", "Go on with G")
        ask("g", "Choose any step")
        ask("12 to 16", "Go on with G")
    assert "Done: 1 of" in press("F3", "Jumping, in The rules. No stars yet")
