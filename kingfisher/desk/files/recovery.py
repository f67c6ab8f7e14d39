"""Keeping a study's unsaved edits on disk as they are made, and putting them back."""

import contextlib
from pathlib import Path

from kingfisher.desk.files.record import (
    DeletedGame,
    MovedGame,
    UnsavedFile,
    UnsavedGame,
    UnsavedStudy,
    Whereabouts,
)
from kingfisher.desk.study.document import Document
from kingfisher.library import GameFile
from kingfisher.library.game_file import only_game
from kingfisher.library.matching import Destination, NewText, Origin, reordered
from kingfisher.pdn import GameTree


class Safekeeper:
    """Sees that each edit to a document is on the disk before it is on the screen."""

    def __init__(self, document: Document, file: UnsavedFile) -> None:
        self._document, self._file = document, file
        self.is_safe = True
        document.on_change = self._keep
        self._keep()

    def _keep(self) -> None:
        """Games that have no file are kept even unedited, so that their tab can come back."""
        document = self._document
        if document.unsaved or not (document.path or document.is_blank):
            self.is_safe = self._file.save(_unsaved(document))
        else:
            self._file.delete()


def _unsaved(document: Document) -> UnsavedStudy:
    file, changes = document.file, document.changes()
    moves = changes.destinations()
    anchors = [after for _, after in moves.values() if after is not None]
    touched = {*changes.texts, *changes.deleted, *moves, *anchors}
    origins = {place: file.origin(place) for place in sorted(touched) if place < len(file.records)}
    originals: dict[int | None, str] = {place: origin.text for place, origin in origins.items()}
    games = [
        UnsavedGame(place, originals.get(place), *file.new_text(text))
        for place, text in changes.texts.items()
    ]
    games.sort(key=lambda game: game.place != document.place)
    return UnsavedStudy(
        str(document.path) if document.path else None,
        file.encoding.named,
        "" if document.path else "".join(record.text for record in file.records),
        games,
        [DeletedGame(place, originals[place], origins[place].copies) for place in changes.deleted],
        [
            MovedGame(place, originals.get(place), to, after, originals.get(after))
            for place, (to, after) in moves.items()
        ],
        [
            Whereabouts(place, origin.place, origin.copies, origin.rank, [*origin.neighbours])
            for place, origin in origins.items()
        ],
    )


def restore(study: UnsavedStudy) -> Document:
    """The study, at the game last edited. A game that has changed since is kept beside its edit."""
    games = sorted(study.games, key=lambda game: game.place)
    deleted = [game.place for game in study.deleted]
    if document := _reopened(study):
        texts = {game.place: NewText(game.text, game.copies) for game in games}
        places = document.file.matcher.match(_origins(study), texts, deleted)
    elif games:  # The file has gone, so the edited games stand alone.
        document = Document.of_records([only_game(game.text) for game in games])
        places = {game.place: index for index, game in enumerate(games)}
    else:
        return Document.of_tree(GameTree())
    for game in games:
        places[game.place] = document.recover(places.get(game.place), game.text)
    document.select(places[study.games[0].place] if games else 0)
    moves = {game.place: Destination(game.to, game.after) for game in study.moved}
    moved = {places[key] for key in moves if key in places}
    order = reordered(document.count, places, deleted, moves)
    document.recover_order(
        [places[key] for key in deleted if key in places],
        {place: to for to, place in enumerate(order) if place in moved},
    )
    return document


def _origins(study: UnsavedStudy) -> dict[int, Origin]:
    """Before version 3 there were no whereabouts."""
    known: list[UnsavedGame | MovedGame] = [*study.games, *study.moved]
    origins = {game.place: Origin(game.original, game.place) for game in known if game.original}
    for game in study.moved:
        if game.after is not None and game.after_original:
            origins[game.after] = Origin(game.after_original, game.after)
    origins |= {g.place: Origin(g.original, g.place, g.copies) for g in study.deleted}
    return origins | {
        at.place: Origin(origins[at.place].text, at.in_file, at.copies, at.rank, at.neighbours)
        for at in study.whereabouts
        if at.place in origins
    }


def _reopened(study: UnsavedStudy) -> Document | None:
    if study.path:
        with contextlib.suppress(OSError, ValueError):
            if (file := GameFile.open(Path(study.path), study.encoding)).records:
                return Document(file, Path(study.path))
    return Document.pasted(study.source) if study.source else None
