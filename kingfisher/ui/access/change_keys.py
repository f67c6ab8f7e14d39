"""Giving a menu item another key."""

from typing import cast

from PySide6.QtCore import QEvent, QKeyCombination, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialogButtonBox

from kingfisher.i18n import tr
from kingfisher.ui.access.key_list import Group, GroupedList
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.key_map import ARROWS, Held, Key, shown
from kingfisher.ui.widgets import Button, label, plain_name

_ONLY_HELD = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta, Key.Key_AltGr)


class ChangeKeysDialog(Dialog):
    size_in_lines = QSize(34, 36)

    def __init__(self, stage: Stage, listed: list[Group]) -> None:
        super().__init__(stage, tr("Change Keys"))
        self._stage, self._map = stage, stage.key_map
        self._rows: dict[int, tuple[str, str]] = {}  # an item's name, and its usual key
        self._waiting: tuple[str, str] | None = None
        self.keys = GroupedList(tr("Keys"))
        for title, actions, _ in listed:
            rows = [
                (plain_name(action.text()), usual)
                for action in actions
                for usual in self._map.usual_keys(action)
            ]
            self._rows.update(enumerate(rows, self.keys.count() + 1))
            self.keys.add_group(title, [name for name, _ in rows])
        self._show_keys()
        self.keys.setCurrentRow(1)
        self.keys.installEventFilter(self)
        self.keys.itemDoubleClicked.connect(self._ask)
        self.keys.currentRowChanged.connect(self._stop_waiting)
        self.status = label(tr("Choose a row and press Enter, then its new key."), "heading")
        self.column.addWidget(self.status)
        self.column.addWidget(self.keys, 1)
        for text, act in ((tr("C&hange"), self._ask), (tr("&Reset All"), self._reset)):
            self.buttons.addButton(Button(text, act), QDialogButtonBox.ButtonRole.ActionRole)
        self.finish()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._waiting:
            event.accept()
            return True
        if event.type() != QEvent.Type.KeyPress:
            return False
        press = cast("QKeyEvent", event)
        if self._waiting:
            if not (press.isAutoRepeat() or press.key() in _ONLY_HELD):
                self._take(_name_of(press), *self._waiting)
            return True
        if press.key() in (Key.Key_Return, Key.Key_Enter):
            self._ask()
            return True
        return False

    def _ask(self) -> None:
        self._waiting = self._rows.get(self.keys.currentRow())
        self.keys.setFocus()
        if self._waiting:
            prompt = tr("Press the new key for {action}, or Escape to leave it.")
            self._say(prompt.format(action=self._waiting[0]))
        else:
            self._say(tr("That is a heading. Choose a row under it."))

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting = None
            self._say(tr("Nothing is changed."))

    def _take(self, new: str, action: str, usual: str) -> None:
        if new == "Esc":
            self._stop_waiting()
        elif reason := self._map.refusal(usual, new):
            self._say(reason + " " + tr("Press another, or Escape."))
        else:
            self._waiting = None
            self._map.change(usual, new)
            self._show_keys()
            self._say(tr("{action} is now on {key}.").format(action=action, key=shown(new)))

    def _reset(self) -> None:
        self._waiting = None
        self._map.reset()
        self._show_keys()
        self._say(tr("Every key is as it was at first."))

    def _show_keys(self) -> None:
        for row, (action, usual) in self._rows.items():
            key = self._map.key_for(usual)
            text = (
                "{action}:  {key}" if key == usual else tr("{action}:  {key}, in place of {usual}")
            )
            text = text.format(action=action, key=shown(key) or tr("no key"), usual=shown(usual))
            self.keys.item(row).setText(f"    {text}")

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self._stage.speaker.say(text, worth_repeating=False)


def _name_of(press: QKeyEvent) -> str:
    key, held = Qt.Key(press.key()), press.modifiers() & ~Held.GroupSwitchModifier
    if key in ARROWS:  # A Mac counts them as the number pad's.
        held &= ~Held.KeypadModifier
    if Key.Key_Space < key < Key.Key_Escape and not chr(key).isalpha():  # "?" has its Shift in it.
        held &= ~Held.ShiftModifier
    return QKeySequence(QKeyCombination(held, key)).toString()
