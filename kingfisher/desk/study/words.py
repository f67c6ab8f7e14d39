"""The sentences about a game under study."""

from kingfisher.coach.board_facts import NumberedMove
from kingfisher.coach.facts import ToMove
from kingfisher.coach.review import Verdict
from kingfisher.desk.study import facts
from kingfisher.desk.study.facts import EditKind, ListChange, StudyRemark
from kingfisher.i18n import tr
from kingfisher.narration import review_words  # noqa: F401
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import read_as_list, sentences
from kingfisher.narration.quoting import quoted
from kingfisher.narration.tag_words import title
from kingfisher.pdn import GameTree, Node
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON
from kingfisher.rules import Side


@words_for(facts.StudyFact)
def word(narrator: Narrator, fact: facts.StudyFact) -> str:
    match fact:
        case StudyRemark():
            return _remark(fact)
        case GameTree():
            return read_as_list([title(narrator, fact.tags)])
        case facts.Ended(result):
            return _result(narrator, result)
        case facts.Quoted(text):
            return quoted(narrator, text)
        case facts.OpeningReached(name):
            return read_as_list([tr(name)])
        case facts.Reached(node, in_full, verdict):
            return _in_full(narrator, node, verdict) if in_full else _place(narrator, node)
        case facts.GameNumber(number, total):
            return tr("Game {number} of {total}.").format(number=number, total=total)
        case facts.Rearranged():
            return _rearranged(fact).format(count=fact.count, number=fact.number)
        case facts.Edited(EditKind.TAGS, _, undone):
            return tr("The tags are as they were.") if undone else tr("The tags are changed.")
        case facts.Edited(EditKind.MARK, node):
            return sentences(_place(narrator, node), _mark(node.mark) or tr("No mark."))
        case facts.Edited(kind, node, undone):
            return _edit(kind)[undone].format(sentence=_place(narrator, node))


def _place(narrator: Narrator, node: Node) -> str:
    if node.move is None or node.parent is None:
        return sentences(tr("The start."), narrator.say(ToMove(node.position.turn)))
    return narrator.say(NumberedMove(node.number, node.parent.position, node.move))


def _in_full(narrator: Narrator, node: Node, verdict: Verdict | None) -> str:
    others = len(node.parent.children) - 1 if node.parent else 0
    return sentences(
        "" if node.in_main_line else tr("Variation."),
        quoted(narrator, node.lead_in),
        _place(narrator, node),
        narrator.say(verdict) if verdict and verdict.is_blamed else _mark(node.mark),
        quoted(narrator, node.comment),
        tr("Alternatives: {count}.").format(count=others) if others else "",
    )


def _result(narrator: Narrator, result: str) -> str:
    if winner := {BLACK_WON: Side.BLACK, WHITE_WON: Side.WHITE}.get(result):
        return narrator.about(winner, tr("The end: you won."), tr("The end: {player} won."))
    return tr("The end: a draw.") if result == DRAWN else tr("The end, with no result given.")


def _remark(remark: StudyRemark) -> str:
    return {
        StudyRemark.LINE_ADDED: tr("The line is added to the game."),
        StudyRemark.NEW_VARIATION: tr("New variation."),
        StudyRemark.NOW_MAIN_LINE: tr("This is now the main line."),
        StudyRemark.MOVED_UP: tr("Moved up.", "a variation"),
        StudyRemark.NO_MOVE_TO_MARK: tr("There is no move here. Type one like 11-15."),
        StudyRemark.PLAY_THE_RIGHT_MOVE: tr("Play the right move. Escape keeps the old one."),
        StudyRemark.REPLACED: tr("The move is replaced, and all that followed it is kept."),
        StudyRemark.REPLACED_IN_PART: tr(
            "The move is replaced. Not all that followed is legal now, "
            "so the old line is kept as a variation."
        ),
        StudyRemark.NOT_REPLACED: tr("The move stays as it was."),
        StudyRemark.NOTHING_NEW: tr("The game has all of that already."),
        StudyRemark.NOTHING_IN_COMMON: tr("The two games have no position in common."),
        StudyRemark.OTHER_RULES: tr(
            "Jumps are optional in those moves, and compulsory in this game."
        ),
    }[remark]


def _edit(kind: EditKind) -> tuple[str, str]:
    """Done, and undone. The {sentence} names the move."""
    return {
        EditKind.ADD: (tr("Played again: {sentence}"), tr("Taken back: {sentence}")),
        EditKind.REMOVE: (tr("Removed: {sentence}"), tr("Put back: {sentence}")),
        EditKind.PROMOTE: (tr("Moved up: {sentence}"), tr("Moved down again: {sentence}")),
        EditKind.COMMENT: (
            tr("The comment is changed again: {sentence}"),
            tr("The comment is as it was: {sentence}"),
        ),
        EditKind.REPLACE: (tr("The move is replaced again."), tr("Put back: {sentence}")),
        EditKind.MERGE: (tr("The moves are merged in."), tr("The merged moves are taken out.")),
        EditKind.NOTES: (
            tr("The review's notes are in the game."),
            tr("The review's notes are taken out."),
        ),
    }[kind]


def _rearranged(fact: facts.Rearranged) -> str:
    count = fact.count
    match fact.kind, fact.undone:
        case ListChange.ADD, False:
            return tr("Game {number} is added.|{count} games are added.", "", count)
        case ListChange.ADD, True:
            return tr(
                "Game {number} is taken out again.|{count} games are taken out again.", "", count
            )
        case ListChange.DELETE, False:
            return tr("Game {number} is deleted.|{count} games are deleted.", "", count)
        case ListChange.DELETE, True:
            return tr("Game {number} is put back.|{count} games are put back.", "", count)
    return tr("It is now game {number}.|The {count} games now begin at game {number}.", "", count)


def _mark(mark: str) -> str:
    return {
        "!": tr("Strong.", "a move"),
        "!!": tr("Brilliant.", "a move"),
        "?": tr("Weak.", "a move"),
        "??": tr("Very weak.", "a move"),
        "!?": tr("Interesting.", "a move"),
        "?!": tr("Doubtful.", "a move"),
    }.get(mark, "")
