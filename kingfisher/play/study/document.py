"""The games that are open for study, and whether they differ from their file."""

from collections.abc import Callable
from pathlib import Path

from kingfisher.disk import write_atomically
from kingfisher.engine import StopToken
from kingfisher.pdn import Collection, GameTree


class Document:
    def __init__(self, collection: Collection, path: Path | None = None) -> None:
        self.collection = collection
        self.path = path
        self.unsaved = False
        self._stamp = _stamp(path)
        self._tree_edited = False
        self.select(0)

    @classmethod
    def of_tree(cls, tree: GameTree) -> "Document":
        collection = Collection()
        collection.append(tree)
        return cls(collection)

    @property
    def tree(self) -> GameTree:
        return self.reading.tree

    @property
    def changed_on_disk(self) -> bool:
        return _stamp(self.path) not in (self._stamp, None)

    def select(self, index: int) -> None:
        self.commit()
        self.index = index
        self.reading = self.collection.records[index].read()

    def mark_edited(self) -> None:
        self._tree_edited = self.unsaved = True

    def commit(self) -> None:
        """Put the edited game back among the others."""
        if self._tree_edited:
            self.collection.replace(self.index, self.tree)
            self._tree_edited = False

    def mark_saved(self, path: Path) -> None:
        self.path, self._stamp, self.unsaved = path, _stamp(path), self._tree_edited


def write_collection(
    collection: Collection, path: Path, stop: StopToken, on_progress: Callable[[int, int], None]
) -> None:
    """A save that is stopped leaves the file as it was."""
    texts = []
    for done, text in enumerate(collection.texts()):
        if stop.stopped:
            return
        texts.append(text)
        if done % 200 == 0:
            on_progress(done, len(collection.records))
    write_atomically(path, "".join(texts).encode())


def _stamp(path: Path | None) -> tuple[int, int] | None:
    try:
        return (path.stat().st_mtime_ns, path.stat().st_size) if path else None
    except OSError:
        return None
