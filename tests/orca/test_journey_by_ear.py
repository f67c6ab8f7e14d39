from processes import command


def test_the_map_by_ear(desktop):
    press = desktop.press
    desktop.start("kingfisher", *command(""))
    desktop.hear("Your turn")
    opening = press("F6", "Three stars for finishing")
    assert opening.count("Your stars: 0 of 120") == 1
    assert "Down and Up go from stop to stop" in opening
    assert "Next step. Lesson: Taking a step. No stars yet." in opening
    assert "Lock 1 of 10." in press("Down", "Three stars for finishing")
    press("End", "Play Skipper at Lighthouse Lock")
    press("Home", "Taking a step")
    press("Return", "Step your man")
    assert "Taking a step, in The rules. No stars yet." in press("F3", "No stars yet")
    assert "Traceback" not in desktop.output("kingfisher")
