"""What a player is told on arriving at a game, new or resumed."""

from kingfisher.canal.game.facts import Handicap, OpeningGiven
from kingfisher.canal.game.new_games import given_ballot
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.coach import facts
from kingfisher.coach.facts import Fact, Remark
from kingfisher.play.timekeeper import Timekeeper
from kingfisher.rules import Side
from kingfisher.rules.handicap import men_given


def handicap_in(saved: SavedGame) -> Handicap | None:
    given = {side: men_given(saved.game.positions[0], side) for side in Side}
    return next((Handicap(*odds) for odds in given.items() if odds[1]), None)


def greeting(saved: SavedGame, time: Timekeeper) -> "list[Fact | None]":
    game, side = saved.game, saved.lone_person
    told: list[Fact | None] = [Remark.GAME_RESUMED if saved.begun else Remark.NEW_GAME]
    told.append(facts.YouPlay(side) if side else None)
    told.append(None if saved.begun else handicap_in(saved))
    if saved.given_plies and not saved.begun:
        ballot = given_ballot(saved)
        told.append(OpeningGiven(ballot, saved.opening_chosen) if ballot else None)
        told.append(facts.Played(Side.BLACK, game.moves))
    elif game.moves:
        told.append(facts.PlayedLast(game.turn.opponent, game.moves[-1:]))
    if saved.control and not game.outcome:
        under_way = saved.begun and saved.on_the_clock
        told.append(time.reading(side or game.turn) if under_way else facts.Timed(saved.control))
        told.append(facts.ClocksStopped() if saved.on_the_clock else None)
    return [*told, facts.ToMove(game.turn) if side is game.turn and not game.outcome else None]
