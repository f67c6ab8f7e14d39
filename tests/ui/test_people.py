"""Several people at one computer."""

import gc
import shutil
import weakref
from collections import Counter
from pathlib import Path

import pytest
from family import add, choose_pair, fill_in, listed, players_menu, rename, resign, switch_to
from inspection import visible
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMenu, QToolButton
from screens import paste

import kingfisher as kf
from kingfisher.storage.preferences import Level, Speed, ThemeChoice
from kingfisher.storage.profile import config_folder, data_folder
from kingfisher.storage.roster import PICTURES
from kingfisher.ui.drawing import picture
from kingfisher.ui.people_pictures import animal_names, art_of

STORED = Path(__file__).parents[1] / "stored"


def files_of_the_first_person():
    paths = (*data_folder().glob("*.*"), *config_folder().glob("*.*"))
    return {path.name: path.read_bytes() for path in paths if path.name != "person.json"}


def played(player):
    return sum(totals.played for totals in player.profile.statistics.totals().values())


def submenu(player, title):
    return listed(QMenu.menuInAction(player.action(title)))


def test_one_person_is_asked_nothing_and_shown_no_name(start):
    start().quit()
    player = start()
    assert player.dialog is None
    assert player.window.windowTitle() == "Kingfisher Canal Checkers"
    shown = [each.text() for each in player.window.findChildren(QToolButton) if each.isVisible()]
    assert "Player 1" not in shown
    assert not player.action("Remove").isEnabled()
    assert not (data_folder() / "person.json").exists()


def test_there_are_pictures_for_a_large_family(qapp):
    assert tuple(animal_names()) == PICTURES
    assert len(PICTURES) >= 8
    assert all(picture(art_of(animal)).isValid() for animal in PICTURES)


def test_each_has_their_own_game_settings_statistics_and_progress(player):
    rename(player, "Ada", "Owl")
    player.prefer(level=Level.STEADY, theme=ThemeChoice.CLASSIC)
    resign(player)
    player.keys("Ctrl+N")
    player.play("11-15")
    player.modes.progress.finish_lesson("jumping")
    moves = player.moves

    add(player, "Ben", "Fox")
    player.keys("R")
    assert "Ben is playing." in player.heard()
    assert player.window.windowTitle().startswith("Ben - ")
    assert (player.moves, played(player), player.modes.progress.lessons_done) == ([], 0, set())
    assert player.profile.settings.preferences.level is Level.GENTLE
    assert player.scene.theme.cookies
    assert player.view.squares.has_focus
    player.prefer(speed=Speed.INSTANT)
    player.play("9-13")

    switch_to(player, "Ada")
    assert (player.moves, played(player)) == (moves, 1)
    assert player.modes.progress.lessons_done == {"jumping"}
    assert not player.scene.theme.cookies
    assert next(kf.read_pdn(player.profile.my_games.path)).tags["Black"] == "Ada"
    assert [(each.name, each.picture) for each in player.profile.roster.people] == [
        ("Ada", "owl"),
        ("Ben", "fox"),
    ]
    player.keys("U")
    assert player.moves == []


def test_a_large_text_size_is_one_persons_alone(player):
    usual = QApplication.font().pointSizeF()
    player.prefer(text_size=200)
    add(player, "Ben")
    assert QApplication.font().pointSizeF() == usual
    switch_to(player, "Player 1")
    assert QApplication.font().pointSizeF() == 2 * usual


def test_the_toolbar_shows_who_is_playing_and_switches(player):
    add(player, "Ben")
    (button,) = (each for each in visible(player.window, QToolButton) if each.text() == "Ben")
    listed(button.menu())["Player 1"].trigger()
    player.follow_switch()
    assert player.profile.person.label == "Player 1"


def test_the_next_start_is_for_whoever_played_last_with_no_question(start):
    player = start()
    add(player, "Ben")
    player.click(9, 13)
    player.quit()
    player = start()
    assert (player.profile.person.name, player.moves[0], player.dialog) == ("Ben", "9-13", None)


def test_what_the_release_stored_is_the_first_person_whole(home, start):
    shutil.copytree(STORED / "1" / "data", data_folder())
    shutil.copytree(STORED / "1" / "config", config_folder(), dirs_exist_ok=True)
    player = start()
    before, games = files_of_the_first_person(), played(player)
    add(player, "Ben")
    resign(player)
    switch_to(player, "Player 1")
    assert files_of_the_first_person() == before
    assert played(player) == games > 0
    assert player.modes.home.controller.game.moves


@pytest.mark.parametrize("name", ["Player 1", "Ben"])
def test_somebody_removed_can_be_brought_back_whole_after_a_restart(start, name):
    player = start()
    resign(player)
    add(player, "Ben")
    resign(player)
    submenu(player, "Remove")[name].trigger()
    player.button("Remove")
    if name == "Ben":
        player.follow_switch()
    player.quit()
    player = start()
    assert name not in listed(players_menu(player))
    assert not player.action("Remove").isEnabled()
    submenu(player, "Bring Back")[name].trigger()
    player.follow_switch()
    assert (player.profile.person.label, played(player)) == (name, 1)


def test_a_player_with_no_name_typed_goes_by_their_animal(player):
    add(player, "  ", "Hedgehog")
    assert list(listed(players_menu(player))) == ["Player 1", "Hedgehog"]


def test_a_name_that_cannot_be_used_is_explained(player):
    player.menu("Add a Player")
    fill_in(player, "player  1")
    assert player.dialog.text() == "There is a player called Player 1 already."
    player.keys("Escape")
    fill_in(player, "Ben")
    player.follow_switch()
    assert list(listed(players_menu(player))) == ["Player 1", "Ben"]


@pytest.mark.parametrize(
    "name", ["../../Zoë 李 🦆", '<b>R&D</b> "{0}" \\ [*]', '[Event "King'], ids=range(3)
)
def test_any_name_stays_text(start, name):
    player = start()
    add(player, name)
    choose_pair(player, name, "Guest")
    player.button("Play")
    player.play("11-15")
    resign(player)
    assert player.modes.home.game_panel.result.headline.text() == f"{name} wins."
    player.quit()
    player = start()
    assert list(listed(players_menu(player))) == ["Player 1", name]
    assert player.window.windowHandle().title().startswith(f"{name} - ")
    player.profile.my_games.check()
    assert next(kf.read_pdn(player.profile.my_games.path)).tags["Black"] == name
    assert player.profile.folder == data_folder() / "people" / "2"
    assert player.profile.notices.history == []


def test_unsaved_study_edits_wait_for_their_owner(player):
    paste(player, "11-15")
    player.play("9-13")
    add(player, "Ben")
    assert not player.stage.notice.isVisible()
    switch_to(player, "Player 1")
    player.button("Open the Changes")
    player.wait_until(lambda: player.studying)
    assert "9-13" in player.controller.document.changes().texts[0]


def test_switching_asks_first_when_nothing_could_be_saved(player):
    player.profile.notices.write_failed("/a/folder", "no room")
    player.menu("Add a Player")
    fill_in(player, "Ben")
    assert "what Player 1 has done may be lost" in player.dialog.text()
    player.keys("Escape")
    assert player.window.profile.person.label == "Player 1"


def test_switching_leaves_nothing_behind(player):
    def census():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        kinds = Counter(type(each).__name__ for each in player.window.findChildren(QObject))
        return len(QApplication.allWidgets()), kinds

    add(player, "Ben")
    before = census()
    switch_to(player, "Player 1")
    player.prefer(level=Level.SHARP)
    player.set_position("W:W21,22,23,25,26,30,31:B1,2,3,6,7,10,12")  # He is left thinking.
    paste(player, "11-15")
    gone = [weakref.ref(each) for each in (player.profile, player.modes, player.controller)]
    switch_to(player, "Ben")
    assert census() == before
    assert [each() for each in gone] == [None] * 3


def test_the_stored_samples_of_people_open_whole(home, start):
    shutil.copytree(STORED / "people-1", data_folder())
    player = start()
    roster = player.profile.roster
    assert [(each.name, each.picture, each.removed) for each in roster.everyone] == [
        ("Ada", "owl", False),
        ("Zoë", "fox", False),
        ("Ben", "frog", True),
    ]
    assert (roster.current.name, player.moves) == ("Zoë", ["11-15"])
    assert player.controller.saved.pair == ("Zoë", "Ada")
    assert player.controller.saved.journey_stop == "lock-2"
    assert player.profile.scores.tally(("Ada", "Zoë")) == (1, 0, 1)


@pytest.mark.parametrize("name", ["people/2/person.json", "scores.json"])
@pytest.mark.parametrize("spoiled", [b'{"version": 1, "na', b'{"version": 99}'])
def test_a_spoiled_file_is_set_aside_and_nobody_is_lost(home, start, name, spoiled):
    shutil.copytree(STORED / "people-1", data_folder())
    (data_folder() / name).write_bytes(spoiled)
    player = start()
    (notice,) = player.profile.notices.history
    (refuge,) = data_folder().glob(f"{name}.*")
    assert (refuge.read_bytes(), str(refuge) in notice) == (spoiled, True)
    assert len(player.profile.roster.people) == 2
