"""A game with a friend, as the rest of the canal knows games: in My Games and the running score."""

from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.history import Sitting
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.sitters import Kind, Sitter, against
from kingfisher.canal.game.statistics.record import now_in_milliseconds
from kingfisher.play.seats import Seat
from kingfisher.rules import Side
from kingfisher.storage.profile import Profile
from kingfisher.storage.scores import Pair


def game_id(friend: Friend, sitting: Sitting) -> str:
    return f"{friend.id}{sitting.request.by:d}{sitting.request.place}"


def as_saved(friend: Friend, sitting: Sitting, seat: Seat | None = None) -> SavedGame:
    sitters = against(sitting.side_of(friend.role), Sitter(Kind.FRIEND, friend.name, seat=seat))
    given = len(sitting.terms.opening)
    key = game_id(friend, sitting)
    return SavedGame(sitting.game.copy(), sitters, key, given_plies=given, opening_chosen=True)


def pair_in(profile: Profile, friend: Friend, sitting: Sitting) -> Pair:
    pair = profile.person.label, friend.name
    return pair if sitting.side_of(friend.role) is Side.BLACK else (pair[1], pair[0])


def enter_results(profile: Profile, friend: Friend, *, parting: bool = False) -> None:
    """Safe to repeat. A score can be put right later, but My Games must wait to be sure."""
    for sitting in friend.logs.history.sittings:
        if outcome := sitting.game.outcome:
            saved, pair = as_saved(friend, sitting), pair_in(profile, friend, sitting)
            profile.roster.scores.record(saved.id, pair, outcome.winner)
            if parting or friend.logs.is_settled(sitting):
                saved.finished_at = now_in_milliseconds()
                profile.lasting_store(MyGames).keep(saved, dict(zip(Side, pair, strict=True)))
