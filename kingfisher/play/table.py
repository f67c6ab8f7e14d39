"""The bookkeeping of one game: taking back, putting back, saving and counting."""

from kingfisher.rules import Move, Side
from kingfisher.storage.files import JsonFile
from kingfisher.storage.preferences import Level
from kingfisher.storage.profile import Profile
from kingfisher.storage.saved_game import SavedGame, declaration, perform, save_game
from kingfisher.storage.statistics import Entry, Opponent, Result, now_in_milliseconds


class Table:
    """Every change is on disk before the method that made it returns."""

    def __init__(self, saved: SavedGame, profile: Profile, file: JsonFile) -> None:
        self.saved = saved
        self.game = saved.game
        self._profile = profile
        self._file = file
        self._matched_rung: int | None = None

    @property
    def opponent(self) -> Opponent:
        """Otis as the settings have him now."""
        preferences = self._profile.settings.preferences
        if preferences.level is Level.MATCH_ME:
            if self._matched_rung is None:
                self._matched_rung = self._profile.statistics.matched_rung(self.saved.id)
            return Opponent(Level.MATCH_ME, self._matched_rung)
        return Opponent(preferences.level, preferences.rung * (preferences.level is Level.CUSTOM))

    @property
    def is_practice(self) -> bool:
        return self.saved.player is not None and not self.saved.counted

    @property
    def player_has_moved(self) -> bool:
        earlier = self.game.positions[self.saved.given_plies : -1]
        return any(self.is_human(position.turn) for position in earlier)

    @property
    def in_progress(self) -> bool:
        return self.player_has_moved and not self.game.outcome

    @property
    def can_undo(self) -> bool:
        return self.player_has_moved or bool(declaration(self.game))

    def is_human(self, side: Side) -> bool:
        return self.saved.player in (side, None)

    def perform(self, act: str, chosen_by: Opponent | None = None) -> None:
        """A new move, resignation or agreement, after which there is nothing to redo."""
        perform(self.game, act)
        self.saved.undone.clear()
        if chosen_by:
            used = filter(None, (self.saved.easiest, chosen_by))
            self.saved.easiest = min(used, key=lambda opponent: opponent.strength)
        self.store()

    def undo(self) -> list[Move]:
        """Go back to just before the player's last act. Returns the moves taken back, in order."""
        moves: list[Move] = []
        if act := declaration(self.game):
            self.game.undo()
            self.saved.undone.append([act])
        else:
            while move := self.game.undo():
                moves.insert(0, move)
                if self.is_human(self.game.turn):
                    break
            self.saved.undone.append([str(move) for move in moves])
        self.saved.helped = True
        self.store()
        return moves

    def redo(self) -> list[Move]:
        plies = len(self.game.moves)
        for act in self.saved.undone.pop():
            perform(self.game, act)
        self.store()
        return self.game.moves[plies:]

    def mark_helped(self) -> None:
        if not self.saved.helped:
            self.saved.helped = True
            self.store()

    def drop(self) -> None:
        """A game that is left unfinished does not count, even if it had once ended."""
        if not self.game.outcome:
            self._profile.statistics.forget(self.saved.id)

    def discard(self) -> None:
        self._file.delete()

    def store(self) -> None:
        """The game goes first: from it a restart can repeat the rest, but not the reverse."""
        saved, outcome = self.saved, self.game.outcome
        saved.finished_at = (saved.finished_at or now_in_milliseconds()) if outcome else None
        if outcome:
            saved.easiest = saved.easiest or self.opponent
        save_game(self._file, saved)
        self.count()

    def count(self) -> None:
        saved, outcome = self.saved, self.game.outcome
        if not (outcome and saved.finished_at and saved.easiest):
            return
        self._profile.my_games.keep(saved)
        if saved.counted and saved.player:
            results = {saved.player: Result.WON, None: Result.DRAWN}
            result = results.get(outcome.winner, Result.LOST)
            entry = Entry(saved.finished_at, saved.easiest, result, saved.helped)
            self._profile.statistics.record(saved.id, entry)
