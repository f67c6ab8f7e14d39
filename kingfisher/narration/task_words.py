"""The sentences that set a task, and that answer an attempt at it."""

from kingfisher.coach import tasks
from kingfisher.coach.tasks import TaskRemark, Theme
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, plain_words_for, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.narration.quoting import filled


@words_for(tasks.TaskFact)
def word(narrator: Narrator, fact: tasks.TaskFact) -> str:
    match fact:
        case TaskRemark():
            return _remark(fact).format_map(narrator.keys)
        case tasks.Script(text):
            return filled(narrator, tr(text))
        case Theme():
            return theme_texts(fact)[1]
        case tasks.Solved(theme):
            return tr("Solved! The idea: {theme}.").format(theme=theme_texts(theme)[0])
        case tasks.StillWinning(count):
            to_go = tr("Moves to go with best play: {count}.").format(count=count)
            return sentences(tr("Still winning."), "" if count is None else to_go)
        case tasks.Refuted(line):
            text = tr("Play could go on {line}.") if line[1:] else tr("Otis would answer {line}.")
            return text.format(line=narrator.line(line))
        case tasks.Clue(move, whole):
            text = tr("Play {move}.") if whole else tr("Look at your piece on {square}.")
            return text.format(
                move=narrator.notation(move), square=narrator.squares.name(move.origin)
            )


@plain_words_for(tasks.TaskFact)
def _plainly(narrator: Narrator, fact: tasks.TaskFact) -> str | None:
    match fact:
        case tasks.Script(plain=text) if text:
            return filled(narrator, tr(text))
        case tasks.TaskRemark.DONE:
            return tr("That one is done. Press Go On.")
        case tasks.Refuted():
            return tr("Watch what Otis would do.")
        case tasks.Clue(whole=True):
            return tr("Follow the arrow.")
        case tasks.Clue():
            return (
                tr("Look at this cookie.") if narrator.sees_cookies else tr("Look at this piece.")
            )
        case tasks.StillWinning(int(count)):
            text = tr(
                "Good. You can win in one more move.|Good. You can win in {count} more moves.",
                "",
                count,
            )
            return text.format(count=count)
    return None


def _remark(remark: TaskRemark) -> str:
    return {
        TaskRemark.FIND_THE_WIN: tr("Your move. Find the one that wins."),
        TaskRemark.FIND_THE_DRAW: tr("You are behind. Find the one move that saves a draw."),
        TaskRemark.DRAW_SLIPS: tr("That lets the draw slip."),
        TaskRemark.FIND_THE_NEXT: tr("Good. Find the next move."),
        TaskRemark.MAKE_THE_MOVE: tr("Good. Now take your turn."),
        TaskRemark.CHOOSE_THE_JUMP: tr("Good. Now choose your jump."),
        TaskRemark.MAKE_THE_JUMP: tr("Good. Now jump!"),
        TaskRemark.FIND_BETTER: tr(
            "You had this position in one of your games. Find a better move this time."
        ),
        TaskRemark.AS_IN_YOUR_GAME: tr("That is the move from your game."),
        TaskRemark.BETTER_THAN_YOUR_GAME: tr("Yes, that is better than the move you played."),
        TaskRemark.STILL_AHEAD: tr("Good. You still seem to be well ahead."),
        TaskRemark.WIN_SLIPS: tr("That lets the win slip."),
        TaskRemark.BETTER_EXISTS: tr("There is a better move."),
        TaskRemark.RUNS_INTO_DRAW: tr(
            "That runs into a draw by repetition or the 40-move rule. "
            "Try another move, or start the position again."
        ),
        TaskRemark.TRY_AGAIN: tr("Try again."),
        TaskRemark.YOUR_TURN: tr("Your turn."),
        TaskRemark.GOT_AWAY: tr("Otis got across first this time."),
        TaskRemark.OTIS_WON: tr("Otis won this time."),
        TaskRemark.NOBODY_WON: tr("Nobody won this time."),
        TaskRemark.FROM_THE_START: tr("From the start."),
        TaskRemark.DONE: tr("That one is done. Go on with {G}."),
        TaskRemark.GO_ON: tr("Go on with {G}."),
    }[remark]


def theme_texts(theme: Theme) -> tuple[str, str]:
    """Its name, and the idea as a hint gives it."""
    return {
        Theme.DOUBLE: (tr("Double jump"), tr("One of your jumps keeps going.")),
        Theme.CHOICE: (tr("The right jump"), tr("See what Otis can do after each jump.")),
        Theme.FORK: (tr("Fork"), tr("Attack two pieces at once.")),
        Theme.SQUEEZE: (tr("Squeeze"), tr("Attack a piece that cannot get away.")),
        Theme.TWO_FOR_ONE: (tr("Two for one"), tr("Give one piece, and take two.")),
        Theme.BIG_SHOT: (tr("Big shot"), tr("Be generous: it all comes back, with more.")),
        Theme.IN_AND_OUT: (tr("In and out"), tr("A new king must wait a move before it jumps.")),
        Theme.BLOCK: (tr("Block"), tr("Leave Otis with no move.")),
        Theme.BREAKTHROUGH: (tr("Breakthrough"), tr("Give a piece to open the way to a crown.")),
        Theme.KING_TRAP: (tr("King trap"), tr("Leave a king nowhere safe to go.")),
        Theme.SAVING_DRAW: (tr("Saving draw"), tr("There is a way to win a piece back.")),
        Theme.QUIET: (tr("Quiet move"), tr("Prepare first. The jumps come later.")),
        Theme.OWN: (tr("From your own game"), tr("See what Otis could do after each move.")),
    }[theme]
