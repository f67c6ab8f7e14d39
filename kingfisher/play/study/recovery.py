"""Keeping a study's unsaved edits on disk as they are made, and putting them back."""

import contextlib

from kingfisher.library import GameFile
from kingfisher.play.study.document import Document
from kingfisher.storage.unsaved import UnsavedFile, UnsavedGame, UnsavedStudy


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
        if self._document.unsaved:
            self._file.save(_unsaved(self._document))
        else:
            self._file.delete()


def _unsaved(document: Document) -> UnsavedStudy:
    known = document.file.records
    games = [
        UnsavedGame(index, known[index].text if index < len(known) else None, text)
        for index, text in document.changes().texts.items()
    ]
    games.sort(key=lambda game: game.place != document.index)
    source = "" if document.path else "".join(record.text for record in known)
    return UnsavedStudy(document.path, document.file.encoding.named, source, games)


def restore(study: UnsavedStudy) -> Document:
    """The study, at the game last edited. A game that has changed since is kept beside its edit."""
    document = _reopened(study)
    originals = {game.place: game.original for game in study.games if game.original}
    places = document.file.locate(originals)
    # A kill may have come between saving and forgetting.
    strays = {game.place: game.text for game in study.games if game.place not in places}
    places |= document.file.locate(strays)
    indexes = [document.recover(places.get(game.place), game.text) for game in study.games]
    document.select(indexes[0])
    return document


def _reopened(study: UnsavedStudy) -> Document:
    """If the file has gone, the edited games stand alone."""
    if study.path:
        with contextlib.suppress(OSError, ValueError):
            if (file := GameFile.open(study.path, study.encoding)).records:
                return Document(file, study.path)
    return Document.pasted(study.source or "\n".join(game.text for game in study.games))
