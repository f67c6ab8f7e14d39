"""The three moments, in words that a seven-year-old reads."""

from kingfisher.canal.moments.facts import Kind, Moment, MomentFact, MomentRemark
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import count_text, sentences
from kingfisher.narration.plain_words import pieces_text


@words_for(MomentFact)
def word(narrator: Narrator, fact: MomentFact) -> str:
    if isinstance(fact, MomentRemark):
        return _remark(narrator, fact)
    verdict, shot = fact.verdict, fact.shot
    story = _story(narrator, fact).format(
        opponent=narrator.name(verdict.side.opponent),
        taken=pieces_text(narrator, shot.taken if shot else len(verdict.move.captured)),
        given=count_text(shot.given + shot.conceded if shot else 0),
    )
    if narrator.plain:
        return story
    played = tr("At move {number} you played {move}.").format(
        number=verdict.number, move=narrator.notation(verdict.move)
    )
    how = ""
    if shot and fact.kind is not Kind.MISSED:  # That would give the answer away.
        how = tr("Like this: {line}.").format(line=narrator.line(shot.line))
    return sentences(played, story, how)


def title(narrator: Narrator, moment: Moment) -> str:
    count = moment.shot.gain if moment.shot else 0
    to_save = narrator.pick(
        tr("A piece to save|Pieces to save", "", count),
        tr("A cookie to save|Cookies to save", "", count),
    )
    return {
        Kind.GAVE_AWAY: to_save,
        Kind.MISSED: tr("A hidden chance"),
        Kind.WEAK: tr("A tricky spot"),
    }.get(moment.kind, tr("Your best move"))


def _story(narrator: Narrator, moment: Moment) -> str:
    traded = bool(moment.shot and moment.shot.given + moment.shot.conceded)
    return {
        Kind.TRAP: tr("What a trap! You gave {given} and took {taken}."),
        Kind.JUMP: tr("You jumped {taken} and got a king. Well done!")
        if moment.verdict.move.crowns
        else tr("You jumped {taken}. Well done!"),
        Kind.KING: tr("You got all the way across and made a king!"),
        Kind.WIN: tr("This move won the game!"),
        Kind.RESCUE: narrator.pick(
            tr("A piece was in danger, and you stopped the jump. Well spotted!"),
            tr("A cookie was in danger, and you stopped the jump. Well spotted!"),
        ),
        Kind.STRONG: tr("This was a strong move. Well done!"),
        Kind.GAVE_AWAY: tr("After this move, {opponent} could take {taken} and lose only {given}.")
        if traded
        else tr("After this move, {opponent} could take {taken} for free."),
        Kind.MISSED: tr("Instead of this move, you had a way to give {given} and take {taken}.")
        if traded
        else tr("Instead of this move, you had a way to take {taken} for free."),
        Kind.WEAK: tr("This move made the game harder for you. There was a better one."),
    }[moment.kind]


def _remark(narrator: Narrator, remark: MomentRemark) -> str:
    return {
        MomentRemark.LOOKING: tr("Let's look back at your game…"),
        MomentRemark.NONE_FOUND: tr("This game has no big moments to show. Play another!"),
        MomentRemark.PRESS_TRY_AGAIN: tr("Press Try Again to make a move here."),
        MomentRemark.PLAY_IT_AGAIN: tr("Can you find your good move again?"),
        MomentRemark.FIND_SAFER: narrator.pick(
            tr("Find a safer move for your pieces."), tr("Find a safer move for your cookies.")
        ),
        MomentRemark.FIND_THE_SHOT: narrator.pick(
            tr("Find the move that wins you more pieces."),
            tr("Find the move that wins you more cookies."),
        ),
        MomentRemark.FIND_BETTER: tr("Find a better move this time."),
        MomentRemark.SAME_AS_BEFORE: tr("That is the move from your game."),
        MomentRemark.NOT_THAT_ONE: tr("Try another move."),
        MomentRemark.FOUND_AGAIN: tr("Yes, that's the one!"),
        MomentRemark.FOUND_SAFER: narrator.pick(
            tr("Yes! That move is safer for your pieces."),
            tr("Yes! That move is safer for your cookies."),
        ),
        MomentRemark.FOUND_BETTER: tr("Yes! That is better than in your game."),
        MomentRemark.GO_BACK: tr("Now go back to the moments."),
    }[remark]
