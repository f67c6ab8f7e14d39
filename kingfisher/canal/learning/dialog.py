"""The list of lessons and that of the puzzles' themes, each with its position and its stars."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidgetItem

from kingfisher.canal.learning.words import stars_text
from kingfisher.i18n import tr
from kingfisher.learner.lessons import Lesson, all_lessons
from kingfisher.learner.record import Progress
from kingfisher.learner.skills import puzzle_tally
from kingfisher.learner.stars import MOST_STARS
from kingfisher.narration.square_names import SquareNames
from kingfisher.narration.task_words import theme_texts
from kingfisher.play.board_state import BoardState
from kingfisher.ui.board.diagram import board_image
from kingfisher.ui.board.stars import draw_star
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.drawing import NO_PEN, paint_with
from kingfisher.ui.speech.read_aloud import read_in
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button, RowList, label

_BOARD, _STAR = 72, 24
_PICTURE = QSize(_BOARD + _STAR + 14, _BOARD + 4)


class LessonsDialog(Dialog):
    size_in_lines = QSize(32, 42)

    def __init__(
        self,
        stage: Stage,
        progress: Progress,
        start: Callable[[Lesson], None],
        themes: Callable[[], None],
    ) -> None:
        super().__init__(stage, tr("Lessons"))
        self.lessons = _picture_list(self, tr("Lessons"))
        rows: dict[int, Lesson] = {}
        for chapter, lessons in groupby(all_lessons(), key=lambda lesson: lesson.chapter):
            self._add_chapter(tr(chapter), stage.theme)
            for lesson in lessons:
                rows[self.lessons.count()] = lesson
                self._add_lesson(lesson, progress.lesson_stars(lesson.key), stage.theme)
        to_do = [row for row, lesson in rows.items() if not progress.lesson_stars(lesson.key)]
        self.lessons.setCurrentRow(min(to_do or rows))
        self.lessons.itemDoubleClicked.connect(self.accept)
        tally = tr("Done: {done} of {total}.").format(done=len(rows) - len(to_do), total=len(rows))
        self.column.addWidget(self.lessons)
        self.column.addWidget(label(tally, "quiet"))
        puzzles = Button(tr("&Puzzles by Theme…"), self.reject, art="puzzle")
        puzzles.clicked.connect(lambda: themes())
        self.column.addWidget(puzzles)
        self.finish(tr("&Start"), art="do-go-on")
        self.accepted.connect(lambda: start(rows[self.lessons.currentRow()]))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.lessons.scrollTo(self.lessons.currentIndex(), RowList.ScrollHint.PositionAtCenter)

    def _add_chapter(self, title: str, theme: Theme) -> None:
        """The arrow keys pass over it, so each lesson's spoken name has its chapter."""
        item, font = QListWidgetItem(title, self.lessons), self.lessons.font()
        font.setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setForeground(QColor(theme.accent))
        item.setTextAlignment(Qt.AlignmentFlag.AlignVCenter)
        item.setSizeHint(QSize(0, 2 * self.fontMetrics().height()))

    def _add_lesson(self, lesson: Lesson, stars: int, theme: Theme) -> None:
        icon = _picture(lesson, stars, theme, self.devicePixelRatioF())
        spoken = tr("{lesson}, in {chapter}. {stars}").format(
            lesson=tr(lesson.title), chapter=tr(lesson.chapter), stars=stars_text(stars)
        )
        item = QListWidgetItem(icon, tr(lesson.title), self.lessons)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)


class ThemesDialog(Dialog):
    """Each theme is shown by the lesson that builds up to it."""

    size_in_lines = QSize(32, 42)

    def __init__(
        self, stage: Stage, progress: Progress, start: Callable[[Lesson, bool], None]
    ) -> None:
        """`start` is told whether the lesson is to come first."""
        super().__init__(stage, tr("Puzzles by Theme"))
        self.themes = _picture_list(self, tr("Themes"))
        self._lessons, self._start = [lesson for lesson in all_lessons() if lesson.theme], start
        for lesson in self._lessons:
            assert lesson.theme
            name, solved = theme_texts(lesson.theme)[0], puzzle_tally(progress, [lesson.theme]).good
            stars = progress.lesson_stars(lesson.key)
            icon = _picture(lesson, stars, stage.theme, self.devicePixelRatioF())
            text = tr("{theme}: {solved} solved").format(theme=name, solved=solved)
            QListWidgetItem(icon, text if solved else name, self.themes)
        self.themes.setCurrentRow(0)
        self.themes.itemDoubleClicked.connect(self.accept)
        self.column.addWidget(self.themes)
        taught = Button(tr("&Lesson First"), self._teach, art="learn")
        self.column.addWidget(taught)
        self.finish(tr("&Start"), art="do-go-on")
        self.accepted.connect(lambda: start(self._lessons[self.themes.currentRow()], False))

    def _teach(self) -> None:
        self.reject()
        self._start(self._lessons[self.themes.currentRow()], True)


def _picture_list(dialog: Dialog, name: str) -> RowList:
    rows, font = RowList(name), dialog.font()
    font.setPointSizeF(1.2 * dialog.fontInfo().pointSizeF())
    rows.setFont(font)
    rows.setAlternatingRowColors(False)
    rows.setIconSize(_PICTURE)
    rows.setVerticalScrollMode(RowList.ScrollMode.ScrollPerPixel)
    rows.currentTextChanged.connect(partial(read_in, dialog))
    return rows


def _picture(lesson: Lesson, stars: int, theme: Theme, density: float) -> QIcon:
    position = lesson.tasks[0].start().position
    state = BoardState(position.pieces(), SquareNames(bottom=position.turn), False)
    board = board_image(state, theme, round(_BOARD * density))
    board.setDevicePixelRatio(density)
    pixmap = QPixmap(_PICTURE * density)
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # On a selected row, a hollow star would pass for a filled one without this behind it.
        paint_with(painter, NO_PEN, QColor(theme.card))
        painter.drawRoundedRect(QRect(QPoint(), _PICTURE - QSize(4, 0)), 6, 6)
        painter.drawImage(2, 2, board)
        for place in range(MOST_STARS):
            centre = QPointF(_BOARD + 6 + _STAR / 2, 3 + _BOARD - (place + 0.5) * _STAR)
            draw_star(painter, centre, _STAR * 0.42, theme, won=place < stars)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
