"""The sentences of hints, warnings, lessons and puzzles."""

from kingfisher.coach import tasks
from kingfisher.coach.hints import Advice, Reason
from kingfisher.coach.lessons import Lesson
from kingfisher.coach.puzzles import OwnPuzzle, Puzzle
from kingfisher.coach.shots import Shot
from kingfisher.coach.tasks import TaskRemark, Theme
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import count_text, filled, sentences

Subject = Lesson | Puzzle | OwnPuzzle


def word(narrator: Narrator, fact: Advice | Shot | tasks.TaskFact | Subject) -> str:
    match fact:
        case Advice():
            suggestion = tr("Try {move}.").format(move=narrator.notation(fact.move))
            return sentences(suggestion, _reason(narrator, fact), _promise(fact))
        case Shot():
            return shot_text(narrator, fact)
        case Lesson():
            preface = filled(narrator, tr(fact.for_listeners)) if narrator.aloud else ""
            return sentences(f"{tr(fact.title).rstrip('!')}.", preface)
        case Puzzle() | OwnPuzzle():
            return "{}. {}.".format(*subject_heading(fact))
        case TaskRemark():
            return _remark(fact).format_map(narrator.keys)
        case tasks.Script(text):
            return filled(narrator, tr(text))
        case Theme():
            return _theme_texts(fact)[1]
        case tasks.Solved(theme):
            return tr("Solved! The idea: {theme}.").format(theme=_theme_texts(theme)[0])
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


def _reason(narrator: Narrator, advice: Advice) -> str:
    captured, trades = len(advice.move.captured), advice.trades or {(0, 0)}
    sentence = {
        Reason.JUMP: tr(
            "It captures one piece and makes a king.|It captures {count} pieces and makes a king.",
            "",
            captured,
        )
        if advice.move.crowns
        else tr("It captures one piece.|It captures {count} pieces.", "", captured),
        Reason.CROWN: tr("It makes a king."),
        Reason.TRADE: tr("{opponent} must jump, and you jump back: give {given}, take {taken}.")
        if len(trades) == 1
        else tr(
            "{opponent} must jump, and you jump back: give at most {given}, take at least {taken}."
        ),
        Reason.SAFE: tr("It leaves {opponent} nothing to jump."),
        Reason.BEST: tr("It is the best move found."),
    }[advice.reason]
    return sentence.format(
        count=count_text(captured),
        opponent=narrator.name(advice.side.opponent),
        given=count_text(max(given for given, _ in trades)),
        taken=count_text(min(taken for _, taken in trades)),
    )


def _promise(advice: Advice) -> str:
    if not advice.wins:
        return tr("It is the only move that draws.") * advice.only_draw
    if advice.plies_to_win is None:
        return tr("It wins with best play.")
    moves = (advice.plies_to_win + 1) // 2
    return tr("It wins the game.|It wins in {count} moves.", "", moves).format(count=moves)


def shot_text(narrator: Narrator, shot: Shot, *, missed: bool = False) -> str:
    """Such as "This lets Otis give one and take two: 14-18, 23x14, 10x17x26." """
    if missed and shot.given:
        yours = tr("You could give {given} and take {taken}: {line}.")
        theirs = tr("{player} could give {given} and take {taken}: {line}.")
    elif missed:
        yours = tr("You could take {taken} for nothing: {line}.")
        theirs = tr("{player} could take {taken} for nothing: {line}.")
    elif shot.conceded:
        yours = tr("This wins {given} but lets you take {taken}: {line}.")
        theirs = tr("This wins {given} but lets {player} take {taken}: {line}.")
    elif shot.given:
        yours = tr("This lets you give {given} and take {taken}: {line}.")
        theirs = tr("This lets {player} give {given} and take {taken}: {line}.")
    else:
        yours = tr("This lets you take {taken} for nothing: {line}.")
        theirs = tr("This lets {player} take {taken} for nothing: {line}.")
    given, taken = count_text(shot.given + shot.conceded), count_text(shot.taken)
    line = narrator.line(shot.line)
    return narrator.about(shot.side, yours, theirs, given=given, taken=taken, line=line)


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
        TaskRemark.WIN_SLIPS: tr("That lets the win slip."),
        TaskRemark.BETTER_EXISTS: tr("There is a better move."),
        TaskRemark.RUNS_INTO_DRAW: tr(
            "That runs into a draw by repetition or the 40-move rule. "
            "Try another move, or start the position again."
        ),
        TaskRemark.TRY_AGAIN: tr("Try again."),
        TaskRemark.FROM_THE_START: tr("From the start."),
        TaskRemark.DONE: tr("That one is done. Go on with {G}."),
        TaskRemark.GO_ON: tr("Go on with {G}."),
    }[remark]


def _theme_texts(theme: Theme) -> tuple[str, str]:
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


def subject_heading(subject: Subject) -> tuple[str, str]:
    """Its title and its kind. A mined puzzle's theme would give it away."""
    if isinstance(subject, Lesson):
        return tr(subject.title), tr(subject.chapter)
    if isinstance(subject, OwnPuzzle):
        return tr("Your puzzle"), _theme_texts(subject.theme)[0]
    grades = (tr("Very easy"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard"))
    return tr("Puzzle {number}").format(number=subject.number), grades[subject.grade - 1]
