"""Choosing one of a file's problems, and choosing its goal."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kingfisher.coach.problems import Goal, Terms
from kingfisher.desk.practice.facts import PracticeRemark
from kingfisher.desk.practice.problem_controller import ProblemController
from kingfisher.i18n import tr
from kingfisher.narration.phrases import read_as_list
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.widgets import Choice, RowList


class ProblemsDialog(Dialog):
    size_in_lines = QSize(38, 34)

    def __init__(self, parent: QWidget, title: str, book: ProblemController) -> None:
        super().__init__(parent, title)
        narrator, solved = book.announcer.narrator, book.kept.record.solved
        marks = {True: PracticeRemark.SOLVED, False: PracticeRemark.SOLVED_WITH_HELP}
        self.rows = RowList(tr("Problems"))
        for number, problem in enumerate(book.problems, 1):
            mark = marks[solved[problem.key]] if problem.key in solved else None
            self.rows.addItem(read_as_list([str(number), problem.name, narrator.say(mark)]))
        self.rows.setCurrentRow(book.index)
        self.rows.itemDoubleClicked.connect(self.accept)
        self.column.addWidget(self.rows)
        self.finish(tr("&Solve It"))
        self.accepted.connect(lambda: book.go_to(self.rows.currentRow()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.rows.scrollTo(self.rows.currentIndex(), RowList.ScrollHint.PositionAtCenter)


class GoalDialog(Dialog):
    def __init__(self, parent: QWidget, book: ProblemController) -> None:
        super().__init__(parent, tr("Choose the Goal"))
        mover, narrator = book.problem.start.turn, book.announcer.narrator
        goals = [Goal(side, wins) for side in (mover, mover.opponent) for wins in (True, False)]
        options = {goal: narrator.say(Terms(mover, goal)) for goal in goals}
        self.goal = Choice(tr("&Goal"), options, book.goal or goals[0])
        self.column.addWidget(self.goal)
        self.finish(tr("&Solve It"), tr("&Cancel"))
        self.accepted.connect(lambda: book.go_to(book.index, self.goal.chosen))
        self.goal.buttons[self.goal.chosen].setFocus()
