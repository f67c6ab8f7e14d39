"""Which key works which menu item. Each is known by its usual key, which no language changes."""

import sys

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut

from kingfisher.i18n import tr
from kingfisher.narration.key_names import as_on_the_keyboard
from kingfisher.storage.preferences import Settings
from kingfisher.ui.widgets import plain_name

Key, Held = Qt.Key, Qt.KeyboardModifier
ARROWS = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)

_FOR_GETTING_ABOUT = (
    *ARROWS,
    *(Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Escape),
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_F10),
)
_BRACKETS = (Key.Key_BracketLeft, Key.Key_BracketRight, Key.Key_BraceLeft, Key.Key_BraceRight)


def kept_by_a_screen_reader(key: QKeyCombination) -> bool:
    """docs/by-ear.md gives the sources. On a Mac, Qt's Ctrl is Command and its Meta is Control."""
    held = key.keyboardModifiers()
    return bool(
        key.key() in (Key.Key_Insert, Key.Key_CapsLock)
        or held & Held.KeypadModifier
        or (held & Held.AltModifier and held & (Held.ControlModifier | Held.MetaModifier))
        or (held == Held.ControlModifier | Held.ShiftModifier and key.key() in _BRACKETS)
        or (held == Held.AltModifier | Held.ShiftModifier and key.key() in ARROWS)
        or QKeySequence(key).toString() in ("Ctrl+F5", "Alt+Del")
    )


def unfit(name: str) -> str:
    """Why that key can work no menu item, or nothing if it can."""
    sequence = QKeySequence(name)
    if sequence.count() != 1 or not sequence.toString():
        return tr("That key cannot be used.")
    key: QKeyCombination = sequence[0]  # type: ignore[index]
    if kept_by_a_screen_reader(key):
        reason = tr("Screen readers keep {key} for themselves.")
    elif key.keyboardModifiers() & Held.AltModifier and sys.platform == "darwin":
        reason = tr("{key} cannot be used: Option is for typing letters.")
    elif key.keyboardModifiers() & Held.AltModifier:
        reason = tr("{key} cannot be used: Alt belongs to the menus and buttons.")
    elif key.key() in _FOR_GETTING_ABOUT and not key.keyboardModifiers() & Held.ControlModifier:
        reason = tr("{key} is needed for getting about.")
    else:
        return ""
    return reason.format(key=shown(name))


def shown(name: str) -> str:
    if sys.platform == "darwin":  # Qt's own text there is signs, which not every voice can say.
        return as_on_the_keyboard(name)
    return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)


class KeyMap(QObject):
    """One window's keys. A change that the player makes holds in both windows."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._bound: dict[QAction, tuple[list[str], QShortcut | None]] = {}
        # The file may have been edited: keep the keys that are fit, each for one item.
        fit = {
            QKeySequence(new).toString(): usual
            for usual, new in settings.keys.changes.items()
            if not unfit(new)
        }
        settings.change_keys({usual: new for new, usual in fit.items()})
        settings.keys_changed.connect(self._apply_all)

    def bind(self, action: QAction, refusal: QShortcut | None, usual: list[str]) -> None:
        """`refusal` has the same keys, for while the action is greyed."""
        if usual:
            self._bound[action] = (usual, refusal)
            self._apply(action)

    def action_for(self, usual: str) -> QAction | None:
        return next((action for action, (keys, _) in self._bound.items() if usual in keys), None)

    def usual_keys(self, action: QAction) -> list[str]:
        return self._bound[action][0] if action in self._bound else []

    def key_for(self, usual: str) -> str:
        """Nothing, if the player gave that key away before any item had it."""
        changes = self._settings.keys.changes
        return changes.get(usual, "" if usual in changes.values() else usual)

    def refusal(self, usual: str, new: str) -> str:
        for action, (keys, _) in self._bound.items():
            if any(self.key_for(key) == new for key in keys if key != usual):
                clash = tr("{key} is already the key for {action}.")
                return clash.format(key=shown(new), action=plain_name(action.text()))
        if any(key == new for other, key in self._settings.keys.changes.items() if other != usual):
            return tr("{key} is already a key in the other window.").format(key=shown(new))
        return unfit(new)

    def change(self, usual: str, new: str) -> None:
        changes = {**self._settings.keys.changes, usual: new}
        self._settings.change_keys({old: key for old, key in changes.items() if old != key})

    def reset(self) -> None:
        self._settings.change_keys({})

    def _apply_all(self) -> None:
        for action in self._bound:
            self._apply(action)

    def _apply(self, action: QAction) -> None:
        usual, refusal = self._bound[action]
        keys = [QKeySequence(key) for key in map(self.key_for, usual) if key]
        action.setShortcuts(keys)
        if refusal:
            refusal.setKeys(keys)
