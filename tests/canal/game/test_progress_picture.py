"""The picture that the statistics open on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.statistics.record import Entry, Result, Statistics
from kingfisher.storage.preferences import Level


def record(player, level, *results):
    statistics = player.profile.store(Statistics)
    for result in results:
        number = len(statistics.history())
        statistics.record(f"game{number}", Entry(number, Difficulty(level, 4), result, False))


def rows(player):
    picture = player.dialog.picture
    return [picture.item(row) for row in range(picture.count())]


def test_the_picture_comes_first_in_words_too_and_the_table_is_behind_it(player):
    record(player, Level.GENTLE, *[Result.WON] * 12, Result.LOST)
    record(player, Level.CUSTOM, Result.DRAWN)
    player.menu("Statistics")
    player.activate()
    assert QApplication.focusWidget() is player.dialog.picture
    assert player.dialog.headline.text() == "You have won 12 games!"
    assert [row.text() for row in rows(player)] == [
        "Gentle: you won 12 of 13 games. You have a cup! 8 wins to the next cup.",
        "Steady: no games yet.",
        "Sharp: no games yet.",
        "Custom: you won 0 of 1 game. 10 wins to the next cup.",
        "Your last 10 games: 8 won, 1 drawn, 1 lost.",
    ]
    assert rows(player)[-1].data(Qt.ItemDataRole.AccessibleTextRole).endswith("won, lost, drawn.")
    assert not player.dialog.table.isVisible()
    player.keys("Alt+T")
    assert player.dialog.table.isVisible()


def test_a_win_moves_the_boat_and_a_loss_takes_nothing_away(player):
    def lane():
        player.menu("Statistics")
        picture = player.dialog.picture
        row = picture.visualItemRect(picture.item(1))
        image = picture.viewport().grab(row.adjusted(0, row.height() // 2, 0, 0)).toImage()
        player.keys("Escape")
        return image

    record(player, Level.STEADY, Result.WON)
    after_one = lane()
    record(player, Level.STEADY, Result.LOST)
    assert lane() == after_one
    record(player, Level.STEADY, Result.WON)
    assert lane() != after_one
