"""The bookkeeping of one game: saving it, counting it, and adding it to My Games."""

from collections.abc import Mapping

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.saved_game import SavedGame, save_game
from kingfisher.canal.game.statistics.record import (
    Entry,
    Result,
    Statistics,
    now_in_milliseconds,
)
from kingfisher.rules import Side
from kingfisher.storage.files import JsonFile
from kingfisher.storage.preferences import Level
from kingfisher.storage.profile import Profile


class Bookkeeping:
    """Every change is on disk before the method that made it returns."""

    def __init__(self, profile: Profile, file: JsonFile | None) -> None:
        self._profile, self._file = profile, file

    def difficulty_for(self, saved: SavedGame) -> Difficulty:
        preferences, own = self._profile.settings.preferences, saved.opponent.level
        if own and own.level is not Level.MATCH_ME:
            return own
        if own or preferences.level is Level.MATCH_ME:
            return Difficulty(
                Level.MATCH_ME, self._profile.store(Statistics).matched_rung(saved.id)
            )
        if preferences.level is Level.CUSTOM:
            return Difficulty(Level.CUSTOM, preferences.rung)
        return Difficulty(preferences.level)

    def drop(self, saved: SavedGame) -> None:
        """A game that is left unfinished does not count, even if it had once ended."""
        if not saved.game.outcome:
            self._profile.store(Statistics).forget(saved.id)
        self.try_again()

    def try_again(self) -> None:
        """The disk may have room by now for the games that it refused."""
        self._profile.lasting_store(MyGames).add_waiting()

    def signed(self, saved: SavedGame, names: Mapping[Side, str]) -> dict[Side, str]:
        """The names for a record of the game, where "you" would not say who."""
        own = {saved.lone_person: self._profile.person.name} if saved.lone_person else {}
        return {**names, **own}

    def store(self, saved: SavedGame, names: Mapping[Side, str]) -> None:
        """The game goes first: from it a restart can repeat the rest, but not the reverse."""
        if not self._file:
            return
        outcome = saved.game.outcome
        saved.finished_at = (saved.finished_at or now_in_milliseconds()) if outcome else None
        if outcome:
            saved.easiest = saved.easiest or self.difficulty_for(saved)
        save_game(self._file, saved)
        self.count(saved, names)

    def count(self, saved: SavedGame, names: Mapping[Side, str]) -> None:
        outcome = saved.game.outcome
        if saved.pair and outcome:
            self._profile.roster.scores.record(saved.id, saved.pair, outcome.winner)
        elif saved.pair:
            self._profile.roster.scores.forget(saved.id)
        if not (outcome and saved.finished_at and saved.easiest):
            return
        for profile in (self._profile, *self._others_at(saved)):
            profile.lasting_store(MyGames).keep(saved, self.signed(saved, names))
        if saved.counted:
            result = Result.WON if outcome.winner in saved.people else Result.LOST
            result = result if outcome.winner else Result.DRAWN
            entry = Entry(saved.finished_at, saved.easiest, result, saved.helped)
            self._profile.store(Statistics).record(saved.id, entry)

    def _others_at(self, saved: SavedGame) -> list[Profile]:
        """Of whoever plays in it and is on the roster, but is not seated."""
        roster = self._profile.roster
        people = filter(None, map(roster.called, saved.pair or ()))
        return [
            Profile(roster, person=person)
            for person in people
            if person is not self._profile.person and not person.removed
        ]
