"""Hints, warnings, lessons and verdicts for a board with no numbers, in a young reader's words."""

from kingfisher.coach import tasks
from kingfisher.coach.facts import Fact
from kingfisher.coach.hints import Advice, Reason
from kingfisher.coach.review import Verdict
from kingfisher.coach.shots import Shot
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import count_text, filled, sentences
from kingfisher.narration.plain_words import pieces_text


def word(narrator: Narrator, fact: Fact) -> str | None:
    """None for a fact whose usual words will do."""
    match fact:
        case Advice():
            return sentences(_advice(narrator, fact), _promise(fact))
        case Shot():
            return _shot(narrator, fact)
        case Verdict():
            return _verdict(narrator, fact)
        case tasks.Script(plain=text) if text:
            return filled(narrator, tr(text))
        case tasks.TaskRemark.DONE:
            return tr("That one is done. Press Go On.")
        case tasks.Refuted():
            return tr("Watch what Otis would do.")
        case tasks.Clue(whole=whole):
            text = tr("Follow the arrow.") if whole else tr("Look at this {piece}.")
            return text.format(**narrator.piece_words)
        case tasks.StillWinning(int(count)):
            text = tr(
                "Good. You can win in one more move.|Good. You can win in {count} more moves.",
                "",
                count,
            )
            return text.format(count=count)
    return None


def _advice(narrator: Narrator, advice: Advice) -> str:
    trades = advice.trades or {(0, 0)}
    sentence = {
        Reason.JUMP: tr("This {piece} can jump {count} and become a king!")
        if advice.move.crowns
        else tr("This {piece} can jump {count}."),
        Reason.CROWN: tr("This {piece} can become a king!"),
        Reason.TRADE: tr(
            "Follow the arrow. {opponent} must jump, and you jump back: give {given}, take {taken}."
        )
        if len(trades) == 1
        else tr("Follow the arrow. {opponent} must jump, and then you can jump back."),
        Reason.SAFE: tr("Follow the arrow. Then {opponent} has nothing to jump."),
        Reason.BEST: tr("Follow the arrow. That looks like the best move."),
    }[advice.reason]
    given, taken = min(trades)
    return sentence.format(
        count=count_text(len(advice.move.captured)),
        opponent=narrator.name(advice.side.opponent),
        given=count_text(given),
        taken=count_text(taken),
        **narrator.piece_words,
    )


def _promise(advice: Advice) -> str:
    if not advice.wins:
        return tr("Every other move loses.") * advice.only_draw
    return tr("It wins the game!") if advice.plies_to_win == 1 else tr("You can win from here!")


def _shot(narrator: Narrator, shot: Shot, *, missed: bool = False) -> str:
    if missed and shot.given:
        yours = tr("You had a way to give {given} and take {taken}.")
        theirs = tr("{player} had a way to give {given} and take {taken}.")
    elif missed:
        yours = tr("You had a way to take {taken} for free.")
        theirs = tr("{player} had a way to take {taken} for free.")
    elif shot.given or shot.conceded:
        yours = tr("That lets you take {taken} and lose only {given}.")
        theirs = tr("That lets {player} take {taken} and lose only {given}.")
    else:
        yours = tr("That lets you take {taken} for free.")
        theirs = tr("That lets {player} take {taken} for free.")
    given, taken = count_text(shot.given + shot.conceded), pieces_text(narrator, shot.taken)
    return narrator.about(shot.side, yours, theirs, given=given, taken=taken)


def _verdict(narrator: Narrator, verdict: Verdict) -> str:
    if verdict.forced:
        return tr("That was the only move.")
    if verdict.allowed:
        return _shot(narrator, verdict.allowed)
    if verdict.best == verdict.move and not verdict.balloted:
        return tr("That was the best move!")
    if verdict.missed:
        return _shot(narrator, verdict.missed, missed=True)
    if not verdict.is_blamed:
        return tr("That was a good move.")
    harder = tr("That made the game harder for you."), tr("That made the game harder for {player}.")
    return sentences(narrator.about(verdict.side, *harder), tr("There was a better move."))
