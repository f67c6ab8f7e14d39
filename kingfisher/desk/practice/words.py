"""The sentences of drills, and of problems from a player's file."""

from kingfisher.desk.practice import facts
from kingfisher.desk.practice.facts import PracticeRemark as Remark
from kingfisher.i18n import tr
from kingfisher.narration import problem_words  # noqa: F401
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import one_of, sentences


@words_for(facts.PracticeFact)
def word(narrator: Narrator, fact: facts.PracticeFact) -> str:
    match fact:
        case Remark():
            return _remark(fact).format_map(narrator.keys)
        case facts.Tally(side, total, due, new):
            text = tr(
                "{side}: one move to know. Due: {due}. New: {new}."
                "|{side}: {total} moves to know. Due: {due}. New: {new}.",
                "",
                total,
            )
            return text.format(side=narrator.side(side), total=total, due=due, new=new)
        case facts.RoundOver(right, asked):
            text = tr("The round is over. Right at the first try: {right} of {asked}.")
            return sentences(text.format(right=right, asked=asked), _what_is_left(fact))
        case facts.Question(from_book=True):
            return tr("Play the book's best move.")
        case facts.Question(()):
            return tr("Play a move from your lines.")
        case facts.Question(moves):
            text = tr("Play a move from your lines other than {moves}.")
            return text.format(moves=one_of(map(narrator.notation, moves)))
        case facts.Answer(move):
            return tr("Play {move}.").format(move=narrator.notation(move))
        case facts.WentBack(move=move):
            return _went_back(fact).format(move=narrator.notation(move))
        case facts.ProblemNumber(number, total):
            return tr("Problem {number} of {total}.").format(number=number, total=total)


def _went_back(fact: facts.WentBack) -> str:
    match fact.goal.wins, fact.proved:
        case True, True:
            text = tr("It is now proved that there was no win after {move}.")
        case False, True:
            text = tr("It is now proved that there was no draw after {move}.")
        case True, False:
            text = tr("That line is proved not to win. Otis judges that the fault was {move}.")
        case _:
            text = tr("That line is proved to lose. Otis judges that the fault was {move}.")
    return sentences(text, tr("You are back before that move."))


def _what_is_left(fact: facts.RoundOver) -> str:
    if fact.new:
        return tr("New moves still to learn: {count}.").format(count=fact.new)
    if fact.days < 1:
        return tr("More are due today.")
    text = tr("The next are due tomorrow.|The next are due in {count} days.", "", fact.days)
    return text.format(count=fact.days)


def _remark(remark: Remark) -> str:
    return {
        Remark.RIGHT: tr("Right."),
        Remark.ANOTHER_WANTED: tr("That is right too. Now play your other move here."),
        Remark.SOUND_TOO: tr("That is sound too. Now find the move that the book likes best."),
        Remark.NOT_IN_LINES: tr("That is not in your lines."),
        Remark.UNSOUND: tr("The book calls that unsound."),
        Remark.MARKED_WEAK: tr("Your file marks that move as weak."),
        Remark.LINE_OVER: tr("That is all for this line."),
        Remark.NO_GOAL: tr("The file sets no goal. Choose one with {G}."),
        Remark.GOAL_CORRECTED: tr("The goal is changed: best play gives another result."),
        Remark.DRAW_HOLDS: tr("That holds."),
        Remark.NO_WIN_SEEN: tr("Otis finds no win after that."),
        Remark.NO_DRAW_SEEN: tr("Otis judges that this leaves you far behind."),
        Remark.MAY_INSIST: tr("He cannot prove it. Try another move, or the same one to play on."),
        Remark.DOES_NOT_WIN: tr("That does not win."),
        Remark.LOSES: tr("That loses."),
        Remark.MAY_HAVE_GONE_EARLIER: tr(
            "The fault may lie earlier. {U} takes a move back, and {F5} starts again."
        ),
        Remark.MOVE_UNPROVED: tr("That move is unproved."),
        Remark.RESULT_UNPROVED: tr("The result is unproved."),
        Remark.OTIS_RESIGNS: tr("Otis resigns."),
        Remark.OTIS_AGREES: tr("Otis agrees to a draw."),
        Remark.END_OF_SOLUTION: tr("That is the end of the file's solution."),
        Remark.SOLVED: tr("Solved!"),
        Remark.SOLVED_WITH_HELP: tr("Solved, with help."),
        Remark.FIRST_PROBLEM: tr("This is the first problem."),
        Remark.LAST_PROBLEM: tr("This is the last problem."),
    }[remark]
