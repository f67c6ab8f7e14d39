"""The pages of How to Play. The first mover is at the bottom of every picture."""

from typing import NamedTuple

from kingfisher.i18n import tr


class Page(NamedTuple):
    title: str
    text: str  # with fields, as a lesson's text has
    fen: str
    moves: str = ""  # drawn as arrows
    labelled: bool = False


def pages() -> list[Page]:
    return [*_rules(), *_controls(), *_questions(), _by_ear()]


def _rules() -> list[Page]:
    return [
        Page(
            tr("The game"),
            tr(
                "You and Otis have twelve cookies each, on the dark squares. {Black} moves "
                "first, and then you take turns. You win when Otis cannot move: because you have "
                "taken all his cookies, or because the ones he has left are stuck."
            ),
            "B:W21-32:B1-12",
        ),
        Page(
            tr("Stepping"),
            tr(
                "A single cookie is called a man. It steps one square forward, on a slant, onto "
                "an empty dark square. It never steps back."
            ),
            "B:W30:B11",
            "11-15 11-16",
        ),
        Page(
            tr("Jumping"),
            tr(
                "If one of Otis's cookies is next to yours and the square beyond it is empty, you "
                "jump over it and take it. If you can jump again from where you land, you keep "
                "going in the same turn, even round a corner."
            ),
            "B:W15,23,29:B10",
            "10x19x26",
        ),
        Page(
            tr("Kings"),
            tr(
                "A man that reaches the far row is crowned. A king is two cookies high, with a "
                "crown of icing. It steps and jumps backward as well as forward, still one square "
                "at a time."
            ),
            "B:WK4:BK18",
            "18-14 18-15 18-22 18-23",
        ),
    ]


def _controls() -> list[Page]:
    return [
        Page(
            tr("Making a move"),
            tr(
                "A ring marks each cookie that can move. Click one and then click a dot, or drag "
                "it there.\n\n"
                "On the keyboard, the arrows move about the board, and Enter or Space picks up and "
                "puts down. Or press {M} and type the two squares. {U} takes a move back, "
                "{H} gives a hint, and {F1} lists every key."
            ),
            "B:W21-32:B1-12",
            "11-15",
        ),
        Page(
            tr("Otis's levels"),
            tr(
                "Gentle often moves without thinking, so start there. Steady looks two moves "
                "ahead and takes what you leave him. Sharp plays like a champion.\n\n"
                "Match me starts out easier than Gentle. It climbs a small step when you win, and "
                "comes down one when you lose. So does the journey. The ten lock keepers "
                "play too, each better than the one before. Pick one in Choose a Game."
            ),
            "B:W18,21,23-32:B1-10,12,15",
        ),
        Page(
            tr("The house rule"),
            tr(
                "Some families let you step even when you could jump. To play that way, choose "
                "Captures optional in Settings. A jump that you begin must still be finished, and "
                "nobody loses a cookie for missing one."
            ),
            "B:W18,30:B15",
            "15x22 15-19",
        ),
    ]


def _by_ear() -> Page:
    return Page(
        tr("Playing by ear"),
        tr(
            "Only the dark squares are used: eight rows of four, numbered 1 to 32. {Black} starts "
            "on 1 to 12 and moves toward the high numbers. {White} starts on 21 to 32 and moves "
            "toward the low ones.\n\n"
            "As {black}, your nearest row is 4, 3, 2, 1 from left to right, and the next is 8, 7, "
            "6, 5. Each row lies half a step to the side of the last, so every neighbour is on a "
            "slant: 11 touches 7 and 8 behind it, and 15 and 16 ahead.\n\n"
            "The arrows say each square. {N} goes round the pieces that can move. Enter picks one "
            "up, {N} goes round its landings, and Enter moves it. Or press {M} and type a move.\n\n"
            "You can ask at any time. {R} repeats the last message. {L} tells the last move, "
            "{P} the position, {O} this square's neighbours, {A} all legal moves, {T} the threats, "
            "{S} the score, and {Shift+W} where you are. {F1} lists the rest."
        ),
        "B:W21-32:B1-12",
        labelled=True,
    )


def _questions() -> list[Page]:
    return [
        Page(
            tr("Must I jump?"),
            tr(
                "Yes, unless you play the house rule. The cookies that can jump get a thick gold "
                "ring, and no other may move. If there are several jumps you may choose any of "
                "them. It need not be the longest."
            ),
            "B:W14,16,24:B9,11",
            "9x18 11x20x27",
        ),
        Page(
            tr("May a new king jump on?"),
            tr(
                "No. Being crowned ends the move, even if another jump is waiting. A cookie that "
                "was a king already does jump on from the far row."
            ),
            "B:W26,27:B22",
            "22x31",
        ),
        Page(
            tr("May a king go in a circle?"),
            tr(
                "Yes. A king may jump right round and land on the square that it left. It may not "
                "jump the same cookie twice."
            ),
            "B:W14,15,22,23:BK10",
            "10x17x26x19x10",
        ),
        Page(
            tr("Why is it a draw?"),
            tr(
                "A game is drawn when the same position comes up for the third time, with the same "
                "player to move. It is also drawn after forty moves each with no jump and no man "
                "moved.\n\n"
                "You can offer Otis a draw, too. He agrees once the opening is over, unless he "
                "thinks that he is ahead."
            ),
            "B:WK10:BK1",
            "1-5",
        ),
    ]
