"""A review as a whole: its graph, its turning point, its words and its annotated game."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from kingfisher.coach.review import Grade, Verdict
from kingfisher.coach.standing import Standing, standing_of, standing_text
from kingfisher.coach.voice import Voice
from kingfisher.i18n import tr
from kingfisher.pdn.tree import MARKS, GameTree, join_comments
from kingfisher.rules import Side

GRADE_NAGS = {Grade.INACCURACY: 6, Grade.MISTAKE: 2, Grade.BLUNDER: 4}

# A lead that wavers by less than this round a boundary is not worth a new sentence.
_NOTICEABLE = 0.06


def graph(verdicts: Sequence[Verdict], side: Side) -> list[float]:
    """`side`'s expected share of the point at the start, and after each ply."""
    shares = [(first.side, first.before) for first in verdicts[:1]]
    shares += [(verdict.side, verdict.after) for verdict in verdicts]
    return [share if mover is side else 1 - share for mover, share in shares]


def turning_point(verdicts: Sequence[Verdict]) -> Verdict | None:
    """The loser's last mistake from a game that could be held, or else the costliest of all."""
    serious = [verdict for verdict in verdicts if verdict.is_serious]
    if not serious:
        return None
    for verdict in reversed(serious):
        lost = standing_of(graph(verdicts, verdict.side)[-1]) is Standing.LOSING
        if lost and standing_of(verdict.before) >= Standing.LEVEL > standing_of(verdict.after):
            return verdict
    return max(serious, key=lambda verdict: verdict.before - verdict.after)


def turning_point_text(verdicts: Sequence[Verdict], voice: Voice) -> str:
    turn = turning_point(verdicts)
    if turn is None:
        return tr("No single move turned this game.")
    return voice.about(
        turn.side,
        tr("The game turned at move {number}, when you played {move}. {why}"),
        tr("The game turned at move {number}, when {player} played {move}. {why}"),
        number=turn.number,
        move=voice.move_text(turn.move),
        why=turn.text,
    )


def graph_in_words(verdicts: Sequence[Verdict], voice: Voice) -> list[str]:
    """A sentence for each stretch of the game in which the standing stays the same."""
    standings: list[Standing] = []
    for share in graph(verdicts, Side.BLACK)[1:]:
        low, high = standing_of(share - _NOTICEABLE), standing_of(share + _NOTICEABLE)
        stays = standings and low <= standings[-1] <= high
        standings.append(standings[-1] if stays else standing_of(share))
    sentences = []
    for standing, stretch in groupby(zip(standings, verdicts, strict=True), lambda pair: pair[0]):
        numbers = [verdict.number for _, verdict in stretch]
        pattern = (
            tr("Move {first}: {standing}")
            if numbers[0] == numbers[-1]
            else tr("Moves {first} to {last}: {standing}")
        )
        text = standing_text(voice, Side.BLACK, standing)
        sentences.append(pattern.format(first=numbers[0], last=numbers[-1], standing=text))
    return sentences


def tally_text(verdicts: Sequence[Verdict], side: Side, voice: Voice) -> str:
    counts = Counter(verdict.grade for verdict in verdicts if verdict.side is side)
    return tr(
        "{player}: good moves {good}, inaccuracies {inaccuracy}, mistakes {mistake}, "
        "blunders {blunder}."
    ).format(player=voice.name(side), **{grade.value: counts[grade] for grade in Grade})


def annotate(tree: GameTree, verdicts: Sequence[Verdict]) -> None:
    """Add marks, comments and the better lines. The tree's own marks and comments stay."""
    node, turn = tree.root, turning_point(verdicts)
    for verdict in verdicts:
        parent, node = node, node.add(verdict.move)
        if verdict.grade is Grade.GOOD or verdict.text in node.comment:
            continue
        if not MARKS.keys() & node.nags:
            node.nags.insert(0, GRADE_NAGS[verdict.grade])
        heading = tr("The turning point.") if verdict is turn else ""
        node.comment = join_comments(node.comment, heading, verdict.text)
        parent.add_line(verdict.line)
    tree.tags.setdefault("Annotator", "Kingfisher")
