"""Read to me beside a real Orca, which also hears why a move is refused."""

from processes import command


def test_it_gives_way_to_orca_and_says_so(desktop):
    script = """
        from PySide6.QtGui import QShortcut
        from kingfisher.storage.preferences import ReadAloud

        QShortcut("F12", window).activated.connect(lambda: prefer(read_aloud=ReadAloud.ON))
    """
    desktop.start("game", *command(script))
    desktop.hear("Your turn")
    desktop.press("F12", "Read to me keeps quiet")
    desktop.press("Return", "Picked up 11")
    desktop.press("Up", r"^1[56], ")
    desktop.press("Up", r"^(19|20), ")
    assert "It can go to 15 or 16." in desktop.press("Return", "on a slant|too far")
