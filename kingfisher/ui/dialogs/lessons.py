"""The list of lessons."""

from collections.abc import Callable, Set

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from kingfisher.coach.lessons import Lesson, all_lessons
from kingfisher.i18n import tr
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.widgets import RowList, label


class LessonsDialog(Dialog):
    size_in_lines = QSize(32, 38)

    def __init__(self, parent: QWidget, done: Set[str], start: Callable[[Lesson], None]) -> None:
        super().__init__(parent, tr("Lessons"))
        lessons = all_lessons()
        self.lessons = RowList(tr("Lessons"))
        for lesson in lessons:
            name = f"{tr(lesson.chapter)}: {tr(lesson.title)}"
            item = QListWidgetItem(f"{'✓' if lesson.key in done else '○'}  {name}", self.lessons)
            spoken = tr("{lesson}, done") if lesson.key in done else "{lesson}"
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken.format(lesson=name))
        to_do = [row for row, lesson in enumerate(lessons) if lesson.key not in done]
        self.lessons.setCurrentRow(to_do[0] if to_do else 0)
        self.lessons.itemDoubleClicked.connect(self.accept)
        tally = tr("Done: {done} of {total}.").format(
            done=len(lessons) - len(to_do), total=len(lessons)
        )
        self.column.addWidget(self.lessons)
        self.column.addWidget(label(tally, "quiet"))
        self.finish(tr("&Start"))
        self.accepted.connect(lambda: start(lessons[self.lessons.currentRow()]))
