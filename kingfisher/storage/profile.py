"""Everything that one person has stored, and where it lies."""

from pathlib import Path

import platformdirs

from kingfisher.storage.engine_list import EngineList
from kingfisher.storage.files import JsonFile
from kingfisher.storage.ini import IniFile
from kingfisher.storage.my_games import MyGames
from kingfisher.storage.notices import Notices
from kingfisher.storage.preferences import Settings
from kingfisher.storage.roster import FIRST, Roster
from kingfisher.storage.statistics import Statistics
from kingfisher.storage.unsaved import UnsavedStudies
from kingfisher.version import APP_NAME


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def config_folder() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False)


class Profile:
    def __init__(
        self,
        data: Path,
        config: Path | None = None,
        roster: Roster | None = None,
        everybodys_games: dict[Path, MyGames] | None = None,
    ) -> None:
        """That of whoever is playing. Only the first person's settings lie in `config`."""
        self._homes = data, config
        self.roster = roster = roster or Roster(data, Notices())
        self.person, self.scores = roster.current, roster.scores
        self.notices = notices = roster.notices
        self.folder = data = roster.folder_of(self.person.number)
        config = config if config and self.person.number == FIRST else data
        self.settings = Settings(IniFile(config / "settings.ini", notices))
        self.statistics = Statistics(IniFile(data / "statistics.ini", notices))
        # A game that waits for room on the disk must outlast a change of player.
        self._everybodys_games = everybodys_games or {}
        self.my_games = self._everybodys_games.setdefault(data, MyGames(data, notices))
        self.unsaved = UnsavedStudies(data / "unsaved", notices)
        self.library_file = JsonFile(data / "library.json", notices)
        self.library_index = data / "index" / "library.sqlite"
        self.engine_list = EngineList(JsonFile(data / "engines.json", notices))
        self.lessons_file = JsonFile(data / "lessons.json", notices)
        self.puzzles_file = JsonFile(data / "puzzles.json", notices)
        self.journey_file = JsonFile(data / "journey.json", notices)
        self.drills_file = JsonFile(data / "drills.json", notices)
        self.problems_file = JsonFile(data / "problems.json", notices)
        self.game_file = JsonFile(data / "game.json", notices)
        self.practice_file = JsonFile(data / "practice.json", notices)

    def successor(self) -> "Profile":
        """Once the roster has seated somebody else, who is told afresh if the disk takes nothing."""
        if self.notices.writing_has_failed:
            self.notices.writing_has_failed = False
            self.roster.seat(self.roster.current)
            for games in self._everybodys_games.values():
                games.add_waiting()
        return Profile(*self._homes, self.roster, self._everybodys_games)
