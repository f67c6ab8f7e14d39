"""Moves taken from one place into another: a merge, a replaced move, and a typed run."""

from collections import deque
from collections.abc import Iterator

from kingfisher.pdn import GameTree, Node
from kingfisher.pdn.tags import UNFINISHED
from kingfisher.pdn.tree import join_comments
from kingfisher.pdn.typed_run import Run
from kingfisher.rules import Move


def all_nodes(root: Node) -> Iterator[Node]:
    """A line's own moves come before its variations'."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.children)


def line_to(node: Node, captures_optional: bool) -> GameTree:
    """The moves that lead to it, with their notes, as a game of their own."""
    root, *way = node.path()
    tree = GameTree(root.position, captures_optional=captures_optional)
    last = tree.root
    for step in way:
        assert step.move
        _take_notes(step, last := last.add(step.move))
    return tree


def meeting(source: GameTree, target: GameTree) -> tuple[Node, Node] | None:
    """The first position of the source's main line that the target has, as each has it."""
    places: dict[object, Node] = {}
    for node in all_nodes(target.root):
        places.setdefault(node.position, node)
    line = (source.root, *source.root.line())
    return next(((node, places[node.position]) for node in line if node.position in places), None)


def merge(source: Node, target: Node, tree: GameTree, credit: str) -> Node:
    """Returns the first new move, or else `target`. `credit` follows a new line's last move."""
    known, finished = set(all_nodes(tree.root)), tree.tags.get("Result", UNFINISHED) != UNFINISHED
    copies, _ = _copy(source, target, tree.captures_optional, tree.root.end() if finished else None)
    if (last := copies.get(source.end())) and last not in known:
        last.comment = join_comments(last.comment, credit)
    return next((node for node in copies.values() if node not in known), target)


def replace_move(old: Node, move: Move, captures_optional: bool) -> Node:
    """If some of what followed is no longer legal, `old` stays whole as a variation."""
    parent = old.parent
    assert parent
    new = parent.add(move)
    if new is not old:
        _take_notes(old, new)
        _, whole = _copy(old, new, captures_optional)
        parent.children.remove(new)
        parent.children.insert(parent.children.index(old), new)
        if whole:
            parent.children.remove(old)
    return new


def add_run(start: Node, run: Run) -> Node:
    """Returns where its own line ends."""
    pending, ends = deque([(start, run)]), list[Node]()
    while pending:
        last, line = pending.popleft()
        lead_in = line.steps[0].comment if ends else ""
        for step in line.steps[bool(ends) :]:
            last = last.add(step.move) if step.move else last
            last.lead_in, lead_in = join_comments(last.lead_in, lead_in), ""
            last.comment = join_comments(last.comment, step.comment)
            if step.mark and last.move:
                last.set_mark(step.mark)
            pending += [(last.parent, each) for each in step.variations if last.parent]
        ends.append(last)
    return ends[0]


def _copy(
    source: Node, target: Node, captures_optional: bool, end: Node | None = None
) -> tuple[dict[Node, Node], bool]:
    """All that follows `source`, as far as it is legal: each node's copy, and whether all was."""
    copies, whole = {source: target}, True
    for node in all_nodes(source):
        if not (node.children and (here := copies.get(node))):
            continue
        here = _beyond(here) if here is end else here
        legal = {move.path: move for move in here.position.legal_moves(captures_optional)}
        for child in node.children:
            if child.move and (move := legal.get(child.move.path)):
                _take_notes(child, copies.setdefault(child, here.add(move)))
            else:
                whole = False
    return copies, whole


def _beyond(end: Node) -> Node:
    """Moves after a finished game's last were not played in it, so they go in a variation."""
    if not (end.parent and end.move):
        return end
    again = (each for each in end.parent.children[1:] if each.move == end.move)
    return next(again, None) or end.parent.grow(end.move)


def _take_notes(source: Node, target: Node) -> None:
    for note in (source.lead_in, source.comment):
        if " ".join(note.split()) not in " ".join(f"{target.lead_in} {target.comment}".split()):
            target.comment = join_comments(target.comment, note)
    target.nags = target.nags or list(source.nags)
    target.codes = target.codes or source.codes
