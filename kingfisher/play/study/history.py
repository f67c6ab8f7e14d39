"""Undo and Redo for the edits to one game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kingfisher.coach.study_facts import EditKind
from kingfisher.pdn import Node


class _State(NamedTuple):
    children: tuple[Node, ...]
    comment: str
    lead_in: str


@dataclass(frozen=True, eq=False)
class Edit:
    """`before` and `after` are where the board stood. Nodes stay the same objects throughout."""

    kind: EditKind
    before: Node
    after: Node
    old: dict[Node, _State]
    new: dict[Node, _State]

    @property
    def node(self) -> Node:
        """The move that was edited."""
        return self.after if self.kind is EditKind.ADD else self.before


class History:
    def __init__(self) -> None:
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        self._sealed: Edit | None = None

    @property
    def latest(self) -> Edit | None:
        """Stands for the game as it is now."""
        return self._done[-1] if self._done else None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def make(self, kind: EditKind, node: Node, change: Callable[[], Node | None]) -> Node:
        """`change` may alter the way to `node` and the moves that leave it. It says where to go."""
        nearby = [each for step in node.path() for each in (step, *step.children)]
        old = {each: _state(each) for each in nearby}
        after = change() or node
        if all(_state(each) == state for each, state in old.items()):
            return after
        latest = self.latest
        # The letters of one comment are one edit.
        typing = latest and latest.kind is kind is EditKind.COMMENT and latest.node is node
        if typing and latest is not self._sealed:
            old |= self._done.pop().old
        self._undone.clear()
        if old := {each: state for each, state in old.items() if _state(each) != state}:
            self._done.append(Edit(kind, node, after, old, {each: _state(each) for each in old}))
        return after

    def seal(self) -> Edit | None:
        """`latest`, which further typing will not alter."""
        self._sealed = self.latest
        return self._sealed

    def undo(self) -> Edit:
        self._undone.append(edit := self._done.pop())
        _restore(edit.old)
        self.seal()
        return edit

    def redo(self) -> Edit:
        self._done.append(edit := self._undone.pop())
        _restore(edit.new)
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
        new = {each: _state(each) for each in old}
        self._done.append(Edit(EditKind.ADD, run[0].before, run[-1].after, old, new))
        return self.undo()


def _state(node: Node) -> _State:
    return _State(tuple(node.children), node.comment, node.lead_in)


def _restore(states: dict[Node, _State]) -> None:
    for node, (children, comment, lead_in) in states.items():
        node.children, node.comment, node.lead_in = list(children), comment, lead_in
