"""Otis's levels, each with a picture and a sentence."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QRadioButton, QSpinBox, QWidget

from kingfisher.canal.game.chooser.head_start import HeadStart
from kingfisher.canal.game.difficulty import Difficulty, level_name, level_sentence
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.players.levels import RUNGS
from kingfisher.rules import Side
from kingfisher.storage.preferences import Level, Preferences
from kingfisher.ui.drawing import icon
from kingfisher.ui.widgets import Choice, label, label_for, page

PICTURE_SIZE = 56
LEVELS = (Level.GENTLE, Level.STEADY, Level.SHARP, Level.MATCH_ME, Level.CUSTOM)


class _Levels(Choice[Level]):
    def __init__(self, chosen: Level) -> None:
        super().__init__(tr("&Level"), {level: level_name(level) for level in LEVELS}, chosen)
        self._sentences: dict[QLabel, QRadioButton] = {}
        for row, (level, button) in enumerate(self.buttons.items()):
            button.setIcon(icon(f"level-{level}", size=2 * PICTURE_SIZE))
            button.setIconSize(QSize(PICTURE_SIZE, PICTURE_SIZE))
            button.setAccessibleDescription(level_sentence(level))
            sentence = label(level_sentence(level))
            self._sentences[sentence] = button
            self.grid.addWidget(sentence, row, 1, 1, 2)
        self.grid.setColumnStretch(1, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A level's sentence is as good to click as its picture."""
        for sentence, button in self._sentences.items():
            if sentence.geometry().contains(event.position().toPoint()):
                button.setFocus()
                button.click()


class OtisPage(QWidget):
    def __init__(self, preferences: Preferences, head_start: int) -> None:
        super().__init__()
        self.levels = _Levels(preferences.level)
        self.rung = QSpinBox(minimum=RUNGS[0], maximum=RUNGS[-1], value=int(preferences.rung))
        caption = label_for(tr("&Rung, 1 to 10:"), self.rung)
        self.levels.grid.addWidget(caption, len(LEVELS), 0)
        self.levels.grid.addWidget(self.rung, len(LEVELS), 1, Qt.AlignmentFlag.AlignLeft)
        for part in (caption, self.rung):
            part.setVisible(preferences.level is Level.CUSTOM)
            self.levels.buttons[Level.CUSTOM].toggled.connect(part.setVisible)
        self.head_start = HeadStart(head_start)
        cast = Cast({Side.WHITE: tr("Otis")}, listener=Side.BLACK)
        self.head_start.introduce(Narrator(cast, sides=preferences.theme.side_names))
        page(self, self.levels, self.head_start).addStretch()

    def take_focus(self) -> None:
        self.levels.buttons[self.levels.chosen].setFocus()

    def plan(self) -> GamePlan:
        level = Difficulty(self.levels.chosen, self.rung.value())
        return GamePlan(level, head_start=self.head_start.value)
