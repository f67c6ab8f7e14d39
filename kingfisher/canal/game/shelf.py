"""The unfinished games that are not on the board, each waiting for its own opponent."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.saved_game import SavedGame, load_game, save_game
from kingfisher.canal.game.sitters import against, two_people
from kingfisher.storage.files import JsonFile
from kingfisher.storage.profile import Profile
from kingfisher.storage.scores import renamed


def opponent_in(plan: GamePlan) -> Hashable:
    """Two people, an engine, a lock, a keeper, or a level. The plan must name its level."""
    if plan.pair:
        return frozenset(name.casefold() for name in plan.pair)
    if plan.engine:
        return plan.engine.path
    assert plan.level
    return plan.journey_stop or plan.level.keeper or plan.level.level


def at_level(saved: SavedGame, level: Difficulty | None) -> SavedGame:
    """A copy that names Otis's level. With none, it follows the settings. A lock's has its own."""
    if saved.journey_stop or not (saved.against_otis and saved.lone_person):
        return replace(saved)
    return replace(saved, sitters=against(saved.lone_person, saved.opponent._replace(level=level)))


class Shelf:
    """Each game has a file like the one on the board's, which names Otis's level as well."""

    def __init__(self, profile: Profile, on_board: SavedGame) -> None:
        self._profile = profile
        # A kill in the midst of changing games leaves one in both places.
        if (twin := self._file(on_board.id)).path.exists():
            twin.delete()

    @cached_property
    def games(self) -> list[SavedGame]:
        paths = sorted(self._profile.folder.glob("game-*.json"))
        found = ((path, load_game(self._profile.json_file(path.name))) for path in paths)
        # A copy under another name is somebody's backup.
        return [saved for path, saved in found if saved and path == self._file(saved.id).path]

    def put(self, saved: SavedGame) -> None:
        self.games = [*(each for each in self.games if each.id != saved.id), saved]
        save_game(self._file(saved.id), saved)

    def remove(self, saved: SavedGame) -> None:
        self.games = [each for each in self.games if each.id != saved.id]
        if not self._profile.notices.writing_has_failed:  # Or it may be the only copy on disk.
            self._file(saved.id).delete()

    def rename(self, old: str, new: str) -> None:
        for saved in self.games:
            if saved.pair and (pair := renamed(saved.pair, old, new)) != saved.pair:
                self.put(replace(saved, sitters=two_people(*pair)))

    def _file(self, game_id: str) -> JsonFile:
        return self._profile.json_file(f"game-{game_id}.json")
