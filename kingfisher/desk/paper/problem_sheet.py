"""Problems, six to a page, with their answers overleaf."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor

from kingfisher.coach import problems
from kingfisher.coach.standing import DRAWN, proved_share
from kingfisher.desk.paper.article import passages, title_of
from kingfisher.desk.paper.game_pages import GAP, printed
from kingfisher.desk.paper.pages import TEXT_SIZE, Pages, font, lettering
from kingfisher.desk.paper.print_diagram import draw_diagram
from kingfisher.engine import SHARP_NODES, Engine, StopToken
from kingfisher.engine.scores import expected_result
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import read_as_list, sentences
from kingfisher.narration.problem_words import terms_text
from kingfisher.pdn import GameTree, Node, Record

COLUMNS, ROWS = 2, 3
_ANSWER_PLIES = 15
_CLEAR_LEAD = 0.7  # of the point


class Problem(NamedTuple):
    name: str
    task: str
    answer: Node


def problem_of(
    record: Record, narrator: Narrator, engine: Engine, stop: StopToken
) -> Problem | None:
    """A game from a set-up position. If the file has no answer, the engine gives one."""
    reading = record.read()
    tree = reading.tree
    if reading.error or not (posed := problems.Problem.of(tree)):
        return None
    if not tree.root.children:
        _answer(tree, posed.goal, engine, stop)
    task = terms_text(narrator, problems.Terms(posed.start.turn, posed.goal))
    return Problem(posed.name or title_of(tree, narrator), task, tree.root)


def _answer(tree: GameTree, goal: problems.Goal | None, engine: Engine, stop: StopToken) -> None:
    game, root = tree.game(), tree.root
    found = engine.search(game, nodes=SHARP_NODES, stop=stop)
    proved = proved_share(game, found.score, stop)
    share = expected_result(found.score) if proved is None else proved
    leader = game.turn if share > DRAWN else game.turn.opponent
    favoured = leader if max(share, 1 - share) >= _CLEAR_LEAD else None
    if goal and favoured is not (goal.side if goal.wins else None):
        remark = tr("The file gives no answer, and Otis does not find its result.")
        root.comment = sentences(root.comment, remark)
        return
    last = root.add_line(found.line[:_ANSWER_PLIES] or [found.move])
    judged = tr("Otis's line, by his judgement and with no proof:")
    root.children[0].lead_in = judged if proved is None else tr("Otis's line:")
    if not tree.game().outcome:
        last.comment = tr("The line is cut short here.")


def lay_out_problems(problems: Sequence[Problem], pages: Pages) -> None:
    numbered, paragraph = list(enumerate(problems, 1)), QTextBlockFormat()
    paragraph.setTopMargin(1.5 * GAP)
    paragraph.setLineHeight(1.4 * TEXT_SIZE, QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
    for first in range(0, len(problems), COLUMNS * ROWS):
        if pages.count % 2:  # The last answers ran over, and these must start on a front.
            pages.turn()
        pages.turn()
        sheet, answers = numbered[first : first + COLUMNS * ROWS], pages.document()
        cursor = QTextCursor(answers)
        cursor.insertText(tr("Answers"), lettering(72, bold=True))
        for place, (number, problem) in enumerate(sheet):
            _draw(pages, *divmod(place, COLUMNS), number, problem)
            cursor.insertBlock(paragraph)
            cursor.insertText(
                read_as_list([str(number), problem.name]), lettering(bold=True, italic=True)
            )
            for passage in passages(problem.answer):
                for text, bold in printed(passage, first=False):
                    cursor.insertText(text, lettering(bold=bold))
        pages.flow(answers)


def _draw(pages: Pages, row: int, column: int, number: int, problem: Problem) -> None:
    painter, line = pages.painter, 1.35 * TEXT_SIZE
    width, height = pages.size.width() / COLUMNS, pages.size.height() / ROWS
    left, top, side = column * width, row * height, min(height - 3.4 * line, 0.9 * width)
    position = problem.answer.position
    area = QRectF(left + (width - side) / 2, top + 1.2 * line, side, side)
    draw_diagram(painter, area, position, position.turn)
    for text, down, bold in (
        (f"{number}. {problem.name}", top, True),
        (problem.task, area.bottom() + 0.2 * line, False),
    ):
        painter.setFont(font(TEXT_SIZE - 2, bold=bold))
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(0.95 * width)
        )
        painter.drawText(QRectF(left, down, width, line), Qt.AlignmentFlag.AlignCenter, text)
