"""All the players in one table."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from kingfisher.desk.pupils.facts import Report
from kingfisher.i18n import tr
from kingfisher.learner.lessons import Skill
from kingfisher.learner.skills import TOP_GRADE
from kingfisher.learner.words import skill_name
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.figure_table import FigureTable
from kingfisher.ui.widgets import label


class PupilsDialog(Dialog):
    size_in_lines = QSize(78, 20)

    def __init__(self, parent: QWidget, reports: Sequence[Report]) -> None:
        super().__init__(parent, tr("All the Players"))
        columns = [tr("Games won"), tr("Otis's level"), tr("Lessons done"), tr("Puzzles solved")]
        self.table = FigureTable(
            tr("Progress by player"),
            [report.name for report in reports],
            [*columns, *map(skill_name, Skill)],
        )
        for row, report in enumerate(reports):
            self.table.fill_row(row, _figures(report))
        self.column.addWidget(self.table)
        note = tr(
            "Otis's level, from 0 to 10, is that of the latest game. Each skill is judged from "
            "lessons, puzzles and recent games."
        )
        self.column.addWidget(label(note, "quiet"))
        self.finish()
        self.table.setCurrentCell(0, 0)
        self.table.setFocus()


def _figures(report: Report) -> list[object]:
    skills, out_of = report.skills.values(), tr("{count} of {total}").format
    names = {"gentle": tr("Gentle"), "steady": tr("Steady"), "sharp": tr("Sharp"), "": tr("none")}
    return [
        out_of(count=report.won, total=report.games),
        names.get(report.level, report.level),
        out_of(count=sum(s.lessons.good for s in skills), total=sum(s.lessons.of for s in skills)),
        sum(skill.puzzles.good for skill in skills),
        *(out_of(count=skill.grade, total=TOP_GRADE) for skill in skills),
    ]
