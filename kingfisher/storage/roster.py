"""The people who play here. Each folder says whose it is, so no one file can lose anybody."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from kingfisher.i18n import tr
from kingfisher.storage.files import JsonFile
from kingfisher.storage.notices import Notices
from kingfisher.storage.scores import Scores, same_name

VERSION = 1
FIRST = 1
LONGEST_NAME = 24
PICTURES = ("duck", "frog", "fox", "heron", "vole", "owl", "swan", "hedgehog", "badger", "rabbit")


def tidy_name(typed_in: str) -> str:
    """On one line, with nothing in it that a file cannot hold."""
    words = " ".join(unicodedata.normalize("NFC", typed_in).split())
    kept = "".join(char for char in words if unicodedata.category(char) not in ("Cc", "Cs"))
    return kept[:LONGEST_NAME].strip()


@dataclass
class Person:
    number: int  # It names their folder, so that no name is ever part of a path.
    name: str = ""
    picture: str = PICTURES[0]
    removed: bool = False
    turn: int = 0  # Whoever has the highest played last.

    @property
    def label(self) -> str:
        return self.name or tr("Player {number}").format(number=self.number)


class _StoredPerson(Struct):
    name: str
    picture: str
    removed: bool
    turn: int


class Roster:
    """Everybody, and whose turn it is at the screen."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self.notices, self._folder = notices, folder
        self.scores = Scores(JsonFile(folder / "scores.json", notices))
        self._files: dict[int, JsonFile] = {}
        names = (path.name for path in folder.glob("people/[1-9]*/"))
        numbers = {int(name) for name in names if name.isascii() and name.isdigit()}
        self.everyone = [self._load(number) for number in sorted({FIRST, *numbers})]
        if not self.people:
            self.everyone[0].removed = False
        self.current = max(self.people, key=lambda person: person.turn)

    @property
    def people(self) -> list[Person]:
        return [person for person in self.everyone if not person.removed]

    @property
    def removed(self) -> list[Person]:
        return [person for person in self.everyone if person.removed]

    def folder_of(self, number: int) -> Path:
        """The first person's files lie where they did before there were others."""
        return self._folder if number == FIRST else self._folder / "people" / str(number)

    def called(self, name: str) -> Person | None:
        return next((person for person in self.everyone if same_name(person.label, name)), None)

    def spare_picture(self) -> str:
        taken = [person.picture for person in self.people]
        return min(PICTURES, key=taken.count)

    def add(self, name: str, picture: str) -> Person:
        person = Person(self.everyone[-1].number + 1, tidy_name(name), picture)
        self.everyone.append(person)
        self._save(person)
        return person

    def describe(self, person: Person, name: str, picture: str) -> None:
        self.scores.rename(person.label, tidy_name(name))
        person.name, person.picture = tidy_name(name), picture
        self._save(person)

    def seat(self, person: Person) -> None:
        """It is their turn at the screen, now and at the next start."""
        person.turn = max(each.turn for each in self.everyone) + 1
        person.removed, self.current = False, person
        self._save(person)

    def remove(self, person: Person) -> None:
        """Only a mark: every file stays, and seating them brings them back."""
        if person is self.current:
            raise ValueError("somebody else must be seated first")
        person.removed = True
        self._save(person)

    def _file(self, number: int) -> JsonFile:
        path = self.folder_of(number) / "person.json"
        return self._files.setdefault(number, JsonFile(path, self.notices))

    def _load(self, number: int) -> Person:
        if not (stored := self._file(number).load(VERSION, _StoredPerson)):
            return Person(number)
        picture = stored.picture if stored.picture in PICTURES else PICTURES[0]
        return Person(number, tidy_name(stored.name), picture, stored.removed, stored.turn)

    def _save(self, person: Person) -> None:
        stored = _StoredPerson(person.name, person.picture, person.removed, person.turn)
        self._file(person.number).save(VERSION, stored)
