"""Keeping a study's unsaved edits on disk as they are made, and putting them back."""

import contextlib
from pathlib import Path

from kingfisher.library import GameFile
from kingfisher.pdn import GameTree
from kingfisher.play.study.document import Document
from kingfisher.storage.unsaved import (
    DeletedGame,
    MovedGame,
    UnsavedFile,
    UnsavedGame,
    UnsavedStudy,
)


class Safekeeper:
    """Sees that each edit to a document is on the disk before it is on the screen."""

    def __init__(self, document: Document, file: UnsavedFile) -> None:
        self._document, self._file = document, file
        document.on_change = self._keep
        self._keep()

    def discard(self) -> None:
        """The player has given the edits up."""
        self._file.delete()

    def _keep(self) -> None:
        if self._document.worth_keeping:
            self._file.save(_unsaved(self._document))
        else:
            self._file.delete()


def _unsaved(document: Document) -> UnsavedStudy:
    file, changes = document.file, document.changes()

    def original(place: int) -> str | None:
        return file.records[place].text if place < len(file.records) else None

    games = [UnsavedGame(place, original(place), text) for place, text in changes.texts.items()]
    games.sort(key=lambda game: game.place != document.place)
    deleted = [
        DeletedGame(place, text := file.records[place].text, file.copies[text.strip()])
        for place in changes.deleted
    ]
    moved = [MovedGame(place, original(place), to) for place, to in changes.moved.items()]
    source = "" if document.path else "".join(record.text for record in file.records)
    path = str(document.path) if document.path else None
    return UnsavedStudy(path, file.encoding.named, source, games, deleted, moved)


def restore(study: UnsavedStudy) -> Document:
    """The study, at the game last edited. A game that has changed since is kept beside its edit."""
    document = _reopened(study)
    file = document.file
    # A kill may have come between saving and forgetting. Then a deleted game's twin must stay,
    # and the new texts are in the file already.
    deleted = [game for game in study.deleted if file.copies[game.original.strip()] >= game.copies]
    known: list[UnsavedGame | MovedGame | DeletedGame] = [*study.games, *study.moved, *deleted]
    places = file.locate({game.place: game.original for game in known if game.original})
    places |= file.locate({g.place: g.text for g in study.games if g.place not in places})
    for game in sorted(study.games, key=lambda game: game.place):
        places[game.place] = document.recover(places.get(game.place), game.text)
    document.select(places[study.games[0].place] if study.games else 0)
    document.recover_order(
        [places[game.place] for game in deleted if game.place in places],
        {places[game.place]: game.to for game in study.moved if game.place in places},
    )
    return document


def _reopened(study: UnsavedStudy) -> Document:
    """If the file has gone, the edited games stand alone."""
    if study.path:
        with contextlib.suppress(OSError, ValueError):
            if (file := GameFile.open(Path(study.path), study.encoding)).records:
                return Document(file, Path(study.path))
    text = study.source or "\n".join(game.text for game in study.games)
    return Document.pasted(text) if text else Document.of_tree(GameTree())
