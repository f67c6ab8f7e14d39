"""Undo and Redo for the edits to one game."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from kingfisher.desk.study.facts import EditKind
from kingfisher.desk.study.grafting import all_nodes
from kingfisher.pdn import GameTree, Node

next_serial = itertools.count(1).__next__  # orders the edits of all games, and of their list


class _State(NamedTuple):
    children: tuple[Node, ...]
    comment: str
    lead_in: str
    nags: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Edit:
    """`before` and `after` are where the board stood. Nodes stay the same objects throughout."""

    kind: EditKind
    before: Node
    after: Node
    old: dict[Node, _State]
    new: dict[Node, _State]
    old_tags: dict[str, str]
    new_tags: dict[str, str]
    serial: int = field(default_factory=next_serial)

    @property
    def node(self) -> Node:
        """The move that was edited."""
        return self.after if self.kind is EditKind.ADD else self.before


class History:
    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._sealed: Edit | None = None

    @property
    def latest(self) -> Edit | None:
        """Stands for the game as it is now."""
        return self._done[-1] if self._done else None

    @property
    def undone(self) -> Edit | None:
        """What Redo would do."""
        return self._undone[-1] if self._undone else None

    def make(
        self, kind: EditKind, node: Node, change: Callable[[], Node | None], everywhere: bool
    ) -> Node:
        """`change` says where to go. Unless it works `everywhere`, it alters only the tags,
        the way to `node`, and the moves that leave that way."""
        way = (each for step in node.path() for each in (step, *step.children))
        nearby = all_nodes(self._tree.root) if everywhere else way
        old, tags = {each: _state(each) for each in nearby}, dict(self._tree.tags)
        after = change() or node
        retagged = tags != self._tree.tags
        if not retagged and all(_state(each) == state for each, state in old.items()):
            return after
        latest = self.latest
        # The letters of one comment are one edit.
        typing = latest and latest.kind is kind is EditKind.COMMENT and latest.node is node
        if typing and latest is not self._sealed:
            old |= self._done.pop().old
        self._undone.clear()
        old = {each: state for each, state in old.items() if _state(each) != state}
        if old or retagged:
            self._note(kind, node, after, old, tags)
        return after

    def seal(self) -> Edit | None:
        """`latest`, which further typing will not alter."""
        self._sealed = self.latest
        return self._sealed

    def undo(self) -> Edit:
        self._undone.append(edit := self._done.pop())
        self._restore(edit.old, edit.old_tags)
        self.seal()
        return edit

    def redo(self) -> Edit:
        self._done.append(edit := self._undone.pop())
        self._restore(edit.new, edit.new_tags)
        self.seal()
        return edit

    def undo_moves_to(self, node: Node, kept: Edit | None) -> Edit | None:
        """Undo, as one edit, the latest edits since `kept` that only played moves toward `node`."""
        way = set(node.path())
        run: list[Edit] = []
        while (edit := self.latest) and edit is not kept and edit.kind is EditKind.ADD:
            if edit.after not in way:
                break
            run.insert(0, self._done.pop())
        if not run:
            return None
        old = {each: state for edit in reversed(run) for each, state in edit.old.items()}
        self._note(EditKind.ADD, run[0].before, run[-1].after, old, run[0].old_tags)
        return self.undo()

    def _note(
        self,
        kind: EditKind,
        before: Node,
        after: Node,
        old: dict[Node, _State],
        tags: dict[str, str],
    ) -> None:
        new = {each: _state(each) for each in old}
        self._done.append(Edit(kind, before, after, old, new, tags, dict(self._tree.tags)))

    def _restore(self, states: dict[Node, _State], tags: dict[str, str]) -> None:
        self._tree.tags = dict(tags)
        for node, (children, comment, lead_in, nags) in states.items():
            node.comment, node.lead_in = comment, lead_in
            node.children, node.nags = list(children), list(nags)


def _state(node: Node) -> _State:
    return _State(tuple(node.children), node.comment, node.lead_in, tuple(node.nags))
