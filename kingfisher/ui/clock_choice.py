"""The way to a timed game: one button, which names the time control, and its dialog."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from kingfisher.i18n import tr
from kingfisher.narration.clock_words import control_name, short_name
from kingfisher.players.clock import TimeControl, Timing
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.widgets import Button, Choice, Scroller, label, label_for, page

USUAL = (
    TimeControl(Timing.SUDDEN_DEATH, 600),
    TimeControl(Timing.INCREMENT, 300, increment=3),
    TimeControl(Timing.PERIODS, 3600, moves=30),
    TimeControl(Timing.FIXED, 5),
)


class ClockDialog(Dialog):
    size_in_lines = QSize(24, 24)

    def __init__(
        self,
        parent: QWidget,
        control: TimeControl | None,
        for_two: bool,
        then: Callable[[TimeControl | None], object],
    ) -> None:
        super().__init__(parent, tr("Clocks"))
        self._offered = {each.timing: each for each in (*USUAL, control) if each}
        kinds = {
            None: tr("No clocks"),
            Timing.SUDDEN_DEATH: tr("Sudden death"),
            Timing.INCREMENT: tr("Increment"),
            Timing.PERIODS: tr("Moves in a period"),
        } | ({} if for_two else {Timing.FIXED: tr("Fixed time a move")})
        self.kind = Choice(tr("&Time control"), kinds, control.timing if control else None)
        for kind, button in self.kind.buttons.items():
            button.setAccessibleDescription(_meaning(kind))
        self._meaning, self._form, contents = label(look="quiet"), QFormLayout(), QWidget()
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.moves = self._field(tr("Mo&ves:"), 99)
        self.minutes = self._field(tr("&Minutes:"), 600)
        self.increment = self._field(tr("Seconds &added:"), 180)
        self.seconds = self._field(tr("&Seconds:"), 3600)
        column = page(contents, self.kind, self._meaning)
        column.addLayout(self._form)
        column.addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"))
        self.kind.changed.connect(self._show_kind)
        self.accepted.connect(lambda: then(self._control()))
        self._show_kind()
        self.kind.buttons[self.kind.chosen].setFocus()

    def _field(self, caption: str, most: int) -> QSpinBox:
        field = QSpinBox(minimum=1, maximum=most)
        self._form.addRow(label_for(caption, field), field)
        return field

    def _show_kind(self) -> None:
        kind = self.kind.chosen
        control = self._offered[kind] if kind else TimeControl(Timing.FIXED, 0)
        self._meaning.setText(_meaning(kind))
        for field, value in (
            (self.moves, control.moves),
            (self.minutes, math.ceil(control.seconds / 60) * control.has_flag),
            (self.increment, control.increment),
            (self.seconds, int(control.seconds) * (not control.has_flag)),
        ):
            field.setValue(value)
            self._form.setRowVisible(field, bool(value))

    def _control(self) -> TimeControl | None:
        if not (kind := self.kind.chosen):
            return None
        return TimeControl(
            kind,
            self.seconds.value() if kind is Timing.FIXED else 60 * self.minutes.value(),
            self.increment.value() * (kind is Timing.INCREMENT),
            self.moves.value() * (kind is Timing.PERIODS),
        )


def _meaning(kind: Timing | None) -> str:
    return {
        None: tr("Take as long as you like."),
        Timing.SUDDEN_DEATH: tr("Each side has this long for the whole game."),
        Timing.INCREMENT: tr("Each side starts with this long, and gains time with each move."),
        Timing.PERIODS: tr("After that many moves, the same time is added again."),
        Timing.FIXED: tr(
            "Sharp Otis, or another engine, thinks this long about a move. You are not timed."
        ),
    }[kind]


class ClockButton(Button):
    def __init__(self, control: TimeControl | None) -> None:
        super().__init__("", self._choose)
        self._for_two = False
        self._take(control)

    @property
    def value(self) -> TimeControl | None:
        """A time for the computer's moves is nothing to two people."""
        pointless = self._for_two and self._control and not self._control.has_flag
        return None if pointless else self._control

    def set_for_two(self, for_two: bool) -> None:
        self._for_two = for_two
        self._take(self._control)

    def _choose(self) -> None:
        self.setFocus()  # Even if pressed by its letter, so that the choice is heard afterwards.
        ClockDialog(self, self.value, self._for_two, self._take).open()

    def _take(self, control: TimeControl | None) -> None:
        self._control = control
        name = short_name(self.value) if self.value else tr("none", "clocks")
        self.setText(tr("Cloc&ks: {name}…").format(name=name))
        self.setAccessibleName(
            tr("Clocks: {name}").format(name=control_name(self.value) if self.value else name)
        )
