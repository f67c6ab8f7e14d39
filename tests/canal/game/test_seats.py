"""Who sits at the window's board, and what each side is called there."""

import re

import pytest
from inspection import show, words
from PySide6.QtGui import QAccessible
from screens import SCREENS
from scripted import Heron

import kingfisher as kf
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.sitters import OTIS
from kingfisher.narration.narrator import SideNames
from kingfisher.play.engines import Engines
from kingfisher.storage.preferences import ThemeChoice

SIDE_NAMES = {
    ThemeChoice.CANAL_LIGHT: {"chocolate", "shortbread"},
    ThemeChoice.CLASSIC: {"red", "white"},
}


def sides_named(player):
    top = player.dialog or player.window
    text = " ".join([*words(QAccessible.queryAccessibleInterface(top)), player.heard()])
    text = text.lower().replace("classic red and white", "")
    return set(re.findall(r"\b(?:chocolate|shortbread|red|black|white)\b", text))


def test_a_new_kind_of_player_plays_otis_in_the_window(start):
    waiting = []
    player = start(engines=Engines(opponent=lambda level: (waiting or [kf.Otis(level, 1)]).pop()))
    waiting.append(Heron())
    player.home.controller.start(SavedGame(kf.Game(), dict.fromkeys(kf.Side, OTIS)))
    player.wait_until(lambda: player.game.outcome)
    heard = player.heard()
    assert "Heron moves 12 to 16." in heard
    assert re.search("(Heron|Otis) wins|a draw", heard)
    (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
    assert (record.tags["Black"], record.tags["White"]) == ("Heron", "Otis")


@pytest.mark.parametrize("asked_for", ["a move", "a draw"])
def test_an_error_in_the_opponent_is_reported_and_he_can_be_asked_again(start, qtbot, asked_for):
    faults = [MemoryError()]

    class Stumbler(Heron):
        def choose(self, game, **limits):
            self.accepts_draw(game, game.turn)
            return super().choose(game)

        def accepts_draw(self, game, side, **limits):
            if faults:
                raise faults.pop()
            return False

    player = start(engines=Engines(opponent=lambda level: Stumbler()))
    with qtbot.capture_exceptions() as reported:
        player.click(11, 15) if asked_for == "a move" else player.keys("Ctrl+D")
        player.wait_for_otis()
    assert [kind for kind, *_ in reported] == [MemoryError]
    assert player.message.startswith("Heron could not answer.")
    assert not player.header.portrait.thinking
    player.keys("G")
    player.wait_for_otis()
    assert player.scene.state.movable


@pytest.mark.parametrize("theme", SIDE_NAMES)
@pytest.mark.parametrize("screen", ["game", "how to play", "lesson", "settings 1"])
def test_a_side_has_one_name_on_each_screen_of_the_canal(start, theme, screen):
    player = start(theme=theme)
    show(player, SCREENS[screen])
    assert set() < sides_named(player) <= SIDE_NAMES[theme]


@pytest.mark.parametrize("screen", ["study", "list of games", "set-up"])
def test_the_desk_has_its_own_names_for_the_sides_whatever_the_theme(start, screen):
    player = start(desk_sides=SideNames.CLASSIC)
    player.go_to_desk()
    player.heard()
    show(player, SCREENS[screen])
    assert set() < sides_named(player) <= {"red", "white"}


@pytest.mark.parametrize("theme", SIDE_NAMES)
def test_a_kept_game_of_two_people_takes_the_desks_names(start, theme):
    player = start(theme=theme)
    for _ in range(2):
        player.start_game(pair=("", ""))
        player.play("11-15")
        player.controller.resign()
    player.heard()
    player.keys("Ctrl+G")
    player.wait_until(lambda: player.dialog)
    assert sides_named(player) == {"black", "white"}
    player.button("Open")
    assert sides_named(player) == {"black", "white"}
