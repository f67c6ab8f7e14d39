"""A review written into its game, as marks, comments and better lines."""

import re
from collections.abc import Iterator, Sequence

from kingfisher.coach.review import Grade, Verdict
from kingfisher.coach.review_report import turning_point
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, SideNames
from kingfisher.narration.review_words import explanation
from kingfisher.narration.tag_words import cast_of
from kingfisher.pdn.tree import MARKS, GameTree, Node, join_comments

GRADE_NAGS = {Grade.INACCURACY: 6, Grade.MISTAKE: 2, Grade.BLUNDER: 4}
ANNOTATOR = "Kingfisher"
_MOVE = re.compile(r"[0-9]+(?:[-x][0-9]+)+")


def annotate(
    tree: GameTree, verdicts: Sequence[Verdict], sides: SideNames = SideNames.BOOKS
) -> None:
    """The tree's own marks and comments stay, and a move that has a review's note gets no other."""
    narrator, turn = Narrator(cast_of(tree.tags), sides=sides), turning_point(verdicts)
    reviewed, turned = tree.tags.get("Annotator") == ANNOTATOR, tr("The turning point.")
    if reviewed:  # The last review may have been of another main line.
        for each in _all_nodes(tree.root):
            parts = re.split(r"\s+".join(map(re.escape, turned.split())), each.comment)
            if len(parts) > 1:
                each.comment = join_comments(*map(str.strip, parts))
    node = tree.root
    for verdict in verdicts:
        parent, node = node, node.add(verdict.move)
        if not verdict.is_blamed:
            continue
        text = explanation(narrator, verdict)
        if text not in _flowing(node.comment) and not _has_note(parent, node, verdict, reviewed):
            if not MARKS.keys() & node.nags:
                node.nags.insert(0, GRADE_NAGS[verdict.grade])
            node.comment = join_comments(node.comment, text)
            parent.add_line(verdict.line)
        if verdict is turn and turned not in _flowing(node.comment):
            node.comment = join_comments(node.comment, turned)
    tree.tags.setdefault("Annotator", ANNOTATOR)


def _has_note(parent: Node, node: Node, verdict: Verdict, reviewed: bool) -> bool:
    """Wording differs with the release and the language, but a note names a better move.

    A review of another depth may have preferred another move, and left that as a variation.
    """
    named = set(_MOVE.findall(node.comment))
    if str(verdict.best) in named and (reviewed or set(GRADE_NAGS.values()) & set(node.nags)):
        return True
    others = {str(other.move) for other in parent.children if other is not node}
    return reviewed and bool(node.mark and others & named)


def _flowing(comment: str) -> str:
    return " ".join(comment.split())


def _all_nodes(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += node.children
