"""What is in view at the desk."""

from inspection import settle
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from screens import paste, score


def places(player):
    """Of the panes that are in view, and of the board."""
    settle()
    desk = player.desk
    parts = {pane.name: pane for pane in desk.panes.all if pane.contents.isVisible()}
    parts["board"] = player.view
    return {name: QRect(part.mapTo(desk, QPoint()), part.size()) for name, part in parts.items()}


def test_everything_is_in_view_on_a_laptop(player):
    paste(player, '[Black "Ann"] [White "Bo"] [Event "Cup"] [Date "1955.??.??"] 11-15 1-0')
    seen = places(player)
    assert sorted(seen) == ["Analysis", "Comment", "Explorer", "Score", "board"]
    for name, place in seen.items():
        assert QRect(0, 0, 1366, 768).contains(place)
        assert [other for other in seen if seen[other].intersects(place)] == [name]
    assert min(seen["Score"].height(), seen["board"].height(), seen["board"].width()) > 440
    heading = player.header.title.text(), player.header.detail.text()
    assert heading == ("Ann against Bo", "Cup · 1955 · 1-0")
    player.keys("Ctrl+E", "Ctrl+K", "Ctrl+Shift+X")
    assert player.analysis.started


def test_panes_are_moved_and_closed_by_key_and_stay_so(start):
    player = start()
    player.go_to_desk()
    usual = places(player)
    player.keys("Ctrl+F6")
    player.menu("To the Left")
    player.desk.panes.all[1].close()
    player.keys("Ctrl+U")
    assert list(places(player)) == ["board"]
    player.quit()
    player = start()
    player.go_to_desk()
    seen, score = places(player), player.desk.panes.all[0]
    assert player.desk.dockWidgetArea(score) == Qt.DockWidgetArea.LeftDockWidgetArea
    assert set(usual) - set(seen) == {"Comment"}
    player.menu("Reset the Panes")
    assert places(player) == usual


def test_the_panes_get_their_room_back_after_the_window_has_been_small(player):
    player.go_to_desk()
    usual = places(player)
    for size in ((1000, 600), (600, 500), (1366, 768)):
        player.desk.resize(*size)
        settle()
    for name, place in places(player).items():
        assert abs(place.width() - usual[name].width()) <= 2
        assert abs(place.height() - usual[name].height()) <= 2


def test_a_review_hides_the_explorer_only_while_it_has_something_to_show(start):
    player = start()
    paste(player, "W:WK6,K9:BK15")
    player.type_move("6-1")
    player.keys("Ctrl+R")
    assert {"Review", "Explorer"} & set(places(player)) == {"Review"}
    player.keys("Ctrl+Shift+E")
    assert {"Review", "Explorer"} & set(places(player)) == {"Explorer"}
    player.keys("Ctrl+Tab", "Ctrl+R")
    player.quit()
    player = start()
    player.go_to_desk()
    assert {"Review", "Explorer"} & set(places(player)) == {"Explorer"}


def test_a_right_click_in_the_score_offers_the_edits_of_that_move(player):
    paste(player, "11-15 23-19 8-11")
    moves = player.study.score.moves
    point = moves.visualRect(moves.model().index(2, 0)).center()
    on_desk = moves.viewport().mapTo(player.desk, point)
    QTest.mouseClick(player.desk.windowHandle(), Qt.MouseButton.RightButton, pos=on_desk)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_R)
    assert score(player) == ["Start 1. 11-15"]


def test_the_sides_have_the_names_that_the_player_chooses(player):
    paste(player, "11-15 23-19")
    player.keys("PgDown")
    assert player.message == "1. Black moves 11 to 15."
    player.keys("Ctrl+,")
    player.button("Red and White")
    player.button("OK")
    assert player.message == "1. Red moves 11 to 15."
    assert player.analysis_tab.lines.headerItem().text(1) == "For Red"
    assert player.canal.stage.narrator.sides == "cookies"


def test_an_idle_desk_stops_laying_itself_out(player):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            seen.append(event.type())
            return False

    paste(player, "11-15")
    settle()
    seen = []
    player.desk.installEventFilter(Watcher(player.desk))
    settle()
    assert QEvent.Type.LayoutRequest not in seen
