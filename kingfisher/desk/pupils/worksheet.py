"""A sheet of puzzles of one theme and grade, with the answers overleaf."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from kingfisher.coach.problems import Goal, Terms
from kingfisher.coach.tasks import Theme
from kingfisher.desk.paper.press import Subject
from kingfisher.desk.paper.problem_sheet import COLUMNS, ROWS, Problem, lay_out_problems
from kingfisher.i18n import tr
from kingfisher.learner.puzzles import GRADES, THEMES, Puzzle, all_puzzles
from kingfisher.learner.words import grade_name
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.problem_words import terms_text
from kingfisher.narration.task_words import theme_texts
from kingfisher.pdn import GameTree
from kingfisher.rules import Game
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.widgets import Button, Choice, Scroller, label, page

ON_A_SHEET = COLUMNS * ROWS

Output = Callable[[Subject], object]


class WorksheetDialog(Dialog):
    def __init__(self, parent: QWidget, to_printer: Output, to_file: Output) -> None:
        super().__init__(parent, tr("A Worksheet"))
        names: dict[Theme | None, str] = {theme: theme_texts(theme)[0] for theme in THEMES}
        self.themes = Choice(tr("&Theme"), {None: tr("A mixture"), **names}, None, columns=2)
        self.grades = Choice(tr("&Grade"), {n: grade_name(n) for n in GRADES}, GRADES[0], columns=2)
        self.stock, choices = label(look="quiet"), QWidget()
        page(choices, self.themes, self.grades, self.stock)
        self.column.addWidget(Scroller(choices))
        as_pdf = Button(tr("Save as P&DF…"), partial(self._save, to_file))
        self.buttons.addButton(as_pdf, QDialogButtonBox.ButtonRole.ActionRole)
        self.finish(tr("&Print…"))
        self.accepted.connect(lambda: to_printer(self._sheet()))
        self.themes.changed.connect(self._offer_grades)
        self.grades.changed.connect(self._count)
        self._offer_grades()
        self.themes.buttons[None].setFocus()

    def _puzzles(self, grade: int) -> list[Puzzle]:
        theme = self.themes.chosen
        return [p for p in all_puzzles() if p.grade == grade and theme in (None, p.theme)]

    def _offer_grades(self) -> None:
        """Only those in which the theme has puzzles, so that no sheet is empty."""
        stocked, wanted = list(filter(self._puzzles, GRADES)), self.grades.chosen
        for grade, button in self.grades.buttons.items():
            button.setEnabled(grade in stocked)
        self.grades.choose(min(stocked, key=lambda grade: abs(grade - wanted)))
        self._count()

    def _count(self) -> None:
        count = len(self._puzzles(self.grades.chosen))
        text = tr("Puzzles of this kind: {count}. Each sheet draws up to six, with the answers.")
        self.stock.setText(text.format(count=count))

    def _sheet(self) -> Subject:
        stock = self._puzzles(self.grades.chosen)
        drawn = sorted(random.sample(stock, min(ON_A_SHEET, len(stock))), key=lambda p: p.number)
        problems = [_problem(puzzle, self.themes.chosen) for puzzle in drawn]
        return lambda _: lambda _: partial(lay_out_problems, problems)

    def _save(self, to_file: Output) -> None:
        sheet = self._sheet()
        self.reject()
        to_file(sheet)


def _problem(puzzle: Puzzle, theme: Theme | None) -> Problem:
    """In a mixture, the theme would give the answer away."""
    game = Game(puzzle.fen)
    tree = GameTree(game.position)
    tree.root.add_line(puzzle.solution)
    terms = Terms(game.turn, Goal(game.turn, wins=puzzle.theme is not Theme.SAVING_DRAW))
    name = tr("{theme} ({grade})") if theme else "{grade}"
    return Problem(
        name.format(theme=theme_texts(puzzle.theme)[0], grade=grade_name(puzzle.grade)),
        terms_text(Narrator(), terms),
        tree.root,
    )
