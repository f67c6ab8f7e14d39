"""One open file or game, with the player's place in it."""

import zlib
from itertools import pairwise
from pathlib import Path

from kingfisher.coach.review import Verdict
from kingfisher.desk.file_dialogs import shown_name
from kingfisher.desk.files.record import UnsavedFile, UnsavedStudy
from kingfisher.desk.files.recovery import Safekeeper, restore
from kingfisher.desk.files.tabs_record import StoredTab
from kingfisher.desk.study.document import Document
from kingfisher.i18n import tr
from kingfisher.library import GameFile
from kingfisher.narration.tag_words import proper_name
from kingfisher.pdn import Node, PdnError, Record
from kingfisher.rules import Side

LONGEST_TITLE = 32


def open_games(path: Path, encoding: str | None) -> Document:
    file = GameFile.open(path, encoding)
    if not file.records:
        raise PdnError(tr("It is empty."))
    return Document(file, path)


class Tab:
    """One from an earlier run has no `document` until it is first chosen."""

    def __init__(self, file: UnsavedFile, stored: StoredTab | None = None) -> None:
        self.file, self._stored = file, stored or StoredTab(file.name, unsaved=True)
        self.document: Document | None = None
        self.node: Node | None = None
        self.verdicts: dict[Node, Verdict] = {}
        self._keeper: Safekeeper | None = None

    @property
    def path(self) -> Path | None:
        if self.document:
            return self.document.path
        return Path(self._stored.path) if self._stored.path else None

    @property
    def unsaved(self) -> bool:
        return self.document.unsaved if self.document else self._stored.unsaved

    @property
    def at_risk(self) -> bool:
        """Whether it has edits that the disk has refused to keep."""
        return bool(self._keeper and self.unsaved and not self._keeper.is_safe)

    @property
    def title(self) -> str:
        if not self.document:
            return self._stored.title[:LONGEST_TITLE] or tr("Unsaved changes")
        tags = self.document.tree.tags
        names = [proper_name(tags, side) for side in Side]
        title = (
            " \u2013 ".join(names)
            if all(names)
            else tags.get("Event", "").strip("? ") or (shown_name(self.path) if self.path else "")
        )
        return title[:LONGEST_TITLE] or tr("Study", "the title of a nameless game")

    def has_game_of(self, other: Document) -> bool:
        game = _number(self.document) if self.document else self._stored.game
        return bool(other.path) and (self.path, game) == (other.path, _number(other))

    def hold(self, document: Document, node: Node | None = None) -> None:
        self.node = node
        self.document, self._keeper = document, Safekeeper(document, self.file)

    def stored(self) -> StoredTab:
        if not (document := self.document):
            return self._stored
        way = self.node.path() if self.node else []
        return StoredTab(
            self.file.name,
            self.title,
            document.unsaved,
            str(document.path) if document.path else None,
            _number(document),
            _checksum(document.order.entries[document.index].record),
            [above.children.index(node) for above, node in pairwise(way)],
        )

    def read(self, kept: UnsavedStudy | None, encoding: str | None) -> tuple[Document, Node]:
        """As it was left. This is for a worker, and changes nothing."""
        stored = self._stored
        if kept:
            document = restore(kept)
        elif stored.path:
            document = open_games(Path(stored.path), encoding)
        else:
            raise PdnError(tr("It is empty."))
        entries = enumerate(document.order.entries)
        same = [index for index, entry in entries if _checksum(entry.record) == stored.checksum]
        if same:
            document.select(min(same, key=lambda index: abs(index - stored.game)))
        elif not (kept and kept.games) and 0 <= stored.game < document.count:
            document.select(stored.game)
        node = document.tree.root
        for turn in stored.turns:
            if not 0 <= turn < len(node.children):
                break
            node = node.children[turn]
        return document, node


def _number(document: Document) -> int:
    """The selected game's index in its whole file."""
    return document.file.records[0].number - 1 if document.excerpt else document.index


def _checksum(record: Record) -> int:
    return zlib.crc32(record.text.strip().encode(errors="replace"))
