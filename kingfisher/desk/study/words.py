"""The sentences about a game under study, and a position being set up."""

from collections.abc import Mapping

from kingfisher.coach.board_facts import NumberedMove
from kingfisher.coach.facts import ToMove
from kingfisher.coach.review import Grade, Verdict
from kingfisher.coach.standing import standing_of
from kingfisher.desk.study import facts
from kingfisher.desk.study.facts import EditKind, Flaw, ListChange, StudyRemark
from kingfisher.i18n import tr
from kingfisher.narration import review_words
from kingfisher.narration.narrator import Cast, Narrator, SideNames, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.narration.quoting import quoted
from kingfisher.pdn import GameTree, Node
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON, player_name
from kingfisher.rules import Side


@words_for(facts.StudyFact)
def word(narrator: Narrator, fact: facts.StudyFact) -> str:
    match fact:
        case StudyRemark():
            return _remark(fact)
        case GameTree():
            return f"{title(narrator, fact)}."
        case facts.Impossible(side, flaw):
            return _flaw(flaw).format(side=narrator.side(side))
        case facts.Ended(result):
            return _result(narrator, result)
        case facts.Quoted(text):
            return quoted(narrator, text)
        case facts.OpeningReached(name):
            return f"{tr(name)}."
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
            return sentences(_edit(kind)[undone], _place(narrator, node))
        case Verdict():
            return sentences(_grade(fact.grade), review_words.explanation(narrator, fact))
        case facts.TurningPoint(verdicts):
            return review_words.turning_point_text(narrator, verdicts)
        case facts.Story(verdicts):
            return sentences(*review_words.story(narrator, verdicts))
        case facts.Candidate(_, line, _, score):
            text = "{move}: {worth}." if score is None else tr("{move}: {worth} for {side}.")
            move, first = narrator.notation(line[0]), narrator.name(Side.BLACK)
            return text.format(move=move, worth=worth(narrator, fact), side=first)
        case facts.Assessment(share, depth):
            source = tr("From the endgame tables.") if depth is None else tr("Depth {depth}.")
            standing = review_words.standing_text(narrator, standing_of(share))
            return sentences(standing, source.format(depth=depth))
        case facts.OutsideAssessment(engine, known, depth):
            source = tr("From {engine}.") if depth is None else tr("{engine}, depth {depth}.")
            standing = (
                "" if known is None else review_words.standing_text(narrator, standing_of(known))
            )
            return sentences(standing, source.format(engine=engine, depth=depth))


def proper_name(tags: Mapping[str, str], side: Side) -> str:
    """Nothing, if the player is only called after the side."""
    name = player_name(tags, side)
    return "" if any(name == each.of(side)[0] for each in SideNames) else name


def cast_of(tags: Mapping[str, str], listener: Side | None = None) -> Cast:
    names = {side: proper_name(tags, side) for side in Side}
    return Cast(names if len(set(names.values()) - {""}) == 2 else {}, listener)


def title(narrator: Narrator, tree: GameTree) -> str:
    if all(player_name(tree.tags, side) for side in Side):
        black, white = map(narrator.player, Side)
        return tr("{black} against {white}").format(black=black, white=white)
    return tree.tags.get("Event", "").strip("? ") or tr("Study", "the title of a nameless game")


def worth(narrator: Narrator, candidate: facts.Candidate) -> str:
    """A score is always Black's, so that it does not change sign from move to move."""
    if isinstance(candidate, facts.Unscored):
        return tr("no score")
    if candidate.score is not None:
        return (
            f"{(candidate.score if candidate.side is Side.BLACK else -candidate.score) / 100:+.2f}"
        )
    if candidate.expected == 0.5:
        return tr("a draw", "what a move leads to")
    winner = narrator.name(candidate.side if candidate.expected else candidate.side.opponent)
    text = tr("{side} wins in {moves}") if candidate.plies else tr("{side} wins")
    return text.format(side=winner, moves=((candidate.plies or 0) + 1) // 2)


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
        StudyRemark.ANALYSING: tr("Analysing…"),
        StudyRemark.ANALYSIS_STOPPED: tr("The analysis has stopped."),
        StudyRemark.REVIEWING: tr("Reviewing the game…"),
        StudyRemark.REVIEW_READY: tr("The review is ready."),
        StudyRemark.REVIEW_CANCELLED: tr("The review is cancelled."),
        StudyRemark.NO_MISTAKES: tr("The review found no mistakes."),
        StudyRemark.MISTAKES_KEPT: tr("Your mistakes have joined your puzzles."),
        StudyRemark.SETTING_UP: tr(
            "Set up a position. Press a square to change what stands on it, or type the pieces."
        ),
        StudyRemark.FINISH_SETTING_UP: tr("Finish setting up first."),
        StudyRemark.UNDONE: tr("Undone."),
    }[remark]


def _edit(kind: EditKind) -> tuple[str, str]:
    """Done, and undone. The move follows."""
    return {
        EditKind.ADD: (tr("Played again:"), tr("Taken back:")),
        EditKind.REMOVE: (tr("Removed:"), tr("Put back:")),
        EditKind.PROMOTE: (tr("Moved up:"), tr("Moved down again:")),
        EditKind.COMMENT: (tr("The comment is changed again:"), tr("The comment is as it was:")),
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


def _flaw(flaw: Flaw) -> str:
    return {
        Flaw.NO_PIECES: tr("{side} needs at least one piece."),
        Flaw.NO_MOVE: tr("{side} is to move but has no move, so the game is already over."),
        Flaw.TOO_MANY: tr("{side} already has twelve pieces. Take one off first."),
        Flaw.MAN_ON_LAST_ROW: tr(
            "{side} is crowned on this row, so only its kings can stand here."
        ),
    }[flaw]


def _grade(grade: Grade) -> str:
    return {
        Grade.INACCURACY: tr("Inaccuracy."),
        Grade.MISTAKE: tr("Mistake."),
        Grade.BLUNDER: tr("Blunder."),
    }.get(grade, "")


def _mark(mark: str) -> str:
    return {
        "!": tr("Strong.", "a move"),
        "!!": tr("Brilliant.", "a move"),
        "?": tr("Weak.", "a move"),
        "??": tr("Very weak.", "a move"),
        "!?": tr("Interesting.", "a move"),
        "?!": tr("Doubtful.", "a move"),
    }.get(mark, "")
