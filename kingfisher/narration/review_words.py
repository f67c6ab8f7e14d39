"""The sentences of a review, and the game that is annotated with them."""

from collections import Counter
from collections.abc import Sequence

from kingfisher.coach.review import Grade, Verdict
from kingfisher.coach.review_report import stretches, turning_point
from kingfisher.coach.standing import Standing, standing_of
from kingfisher.i18n import tr
from kingfisher.narration.hint_words import shot_text
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.pdn.tree import MARKS, GameTree, join_comments
from kingfisher.rules import Side

GRADE_NAGS = {Grade.INACCURACY: 6, Grade.MISTAKE: 2, Grade.BLUNDER: 4}


def explanation(narrator: Narrator, verdict: Verdict) -> str:
    best = narrator.notation(verdict.best)
    if verdict.forced:
        return tr("The only legal move.")
    if verdict.balloted:
        return tr("Part of a three-move opening.")
    if verdict.is_giveaway and verdict.allowed:
        safer = tr("Safer was {move}.").format(move=narrator.notation(verdict.good_moves[0]))
        return sentences(shot_text(narrator, verdict.allowed), safer)
    if verdict.best == verdict.move:
        return tr("The best move.")
    if not verdict.is_blamed:
        return tr("Close to the best move, {best}.").format(best=best)
    advice, change = tr("Better was {move}.").format(move=best), _change(narrator, verdict)
    if verdict.allowed:
        return sentences(shot_text(narrator, verdict.allowed), advice, change)
    if verdict.missed:
        return sentences(shot_text(narrator, verdict.missed, missed=True), change)
    # The better move, played too late, would seem to contradict the advice.
    shown = verdict.refutation[: 1 if verdict.best in verdict.refutation[:3] else 3]
    answer = tr("The best answer is {line}.").format(line=narrator.line(shown))
    return sentences(change, answer if verdict.refutation else "", advice)


def _change(narrator: Narrator, verdict: Verdict) -> str:
    """Only a proof earns "This loses"."""
    side, was, now = verdict.side, standing_of(verdict.before), standing_of(verdict.after)
    if verdict.after == 0:
        return tr("This loses.")
    if now is Standing.LOSING:
        return tr("It makes a bad game worse.") if was is now else tr("This probably loses.")
    if now is Standing.BEHIND:
        return tr("This is harder to hold, but is not shown to lose.")
    if was is Standing.WINNING and was is not now:
        return tr("The win slips away.") if now is Standing.LEVEL else tr("The win is in doubt.")
    if now is Standing.LEVEL and was is not now:
        return tr("The lead is gone.")
    harder = tr("Your game gets harder."), tr("The game gets harder for {player}.")
    return narrator.about(side, *harder)


def standing_text(narrator: Narrator, blacks: Standing) -> str:
    if blacks is Standing.LEVEL:
        return tr("The game is level.")
    leader = Side.BLACK if blacks > 0 else Side.WHITE
    if abs(blacks) == Standing.WINNING:
        return narrator.about(leader, tr("You are winning."), tr("{player} is winning."))
    return narrator.about(leader, tr("You are ahead."), tr("{player} is ahead."))


def turning_point_text(narrator: Narrator, verdicts: Sequence[Verdict]) -> str:
    turn = turning_point(verdicts)
    if turn is None:
        return tr("No single move turned this game.")
    turned = narrator.about(
        turn.side,
        tr("The game turned at move {number}, when you played {move}."),
        tr("The game turned at move {number}, when {player} played {move}."),
        number=turn.number,
        move=narrator.notation(turn.move),
    )
    return sentences(turned, explanation(narrator, turn))


def story(narrator: Narrator, verdicts: Sequence[Verdict]) -> list[str]:
    """A sentence for each stretch of the graph, and then each player's tally."""
    told = []
    for first, last, standing in stretches(verdicts):
        heading = tr("Move {first}:") if first == last else tr("Moves {first} to {last}:")
        told.append(
            sentences(heading.format(first=first, last=last), standing_text(narrator, standing))
        )
    tally = tr(
        "{player}: good moves {good}, inaccuracies {inaccuracy}, mistakes {mistake}, "
        "blunders {blunder}."
    )
    for side in Side:
        own = [verdict for verdict in verdicts if verdict.side is side]
        counts = Counter(verdict.grade for verdict in own if not verdict.is_giveaway)
        told.append(
            tally.format(
                player=narrator.player(side), **{each.value: counts[each] for each in Grade}
            )
        )
        if gifts := len(own) - counts.total():
            more = tr(
                "One other move gave a piece away.|{count} other moves gave pieces away.", "", gifts
            )
            told[-1] = sentences(told[-1], more.format(count=gifts))
    return told


def annotate(narrator: Narrator, tree: GameTree, verdicts: Sequence[Verdict]) -> None:
    """Add marks, comments and the better lines. The tree's own marks and comments stay."""
    node, turn = tree.root, turning_point(verdicts)
    for verdict in verdicts:
        parent, node, text = node, node.add(verdict.move), explanation(narrator, verdict)
        if not verdict.is_blamed or text in node.comment:
            continue
        if not MARKS.keys() & node.nags:
            node.nags.insert(0, GRADE_NAGS[verdict.grade])
        node.comment = join_comments(
            node.comment, tr("The turning point.") * (verdict is turn), text
        )
        parent.add_line(verdict.line)
    tree.tags.setdefault("Annotator", "Kingfisher")
