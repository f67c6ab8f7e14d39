"""Menu items that know when they apply, and say so when they do not."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.widgets import plain_name

Key = str | QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QWidget, refuse: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window = window
        self._refuse = refuse
        self._all: list[QAction] = []
        self._switches: list[tuple[QAction, Callable[[], bool]]] = []
        self._conditions: list[tuple[QAction, QShortcut, Callable[[], bool]]] = []

    def add(
        self,
        menu: QMenu,
        text: str,
        on_trigger: Callable[[], object],
        *keys: Key,
        when: Callable[[], bool] | None = None,
        within: QWidget | None = None,
    ) -> QAction:
        """With `within`, the keys work only while that widget holds the focus."""
        action = QAction(text, self._window)
        action.setShortcuts(_sequences(keys))
        action.triggered.connect(lambda: on_trigger())
        menu.addAction(action)
        menu.installEventFilter(self)
        self._all.append(action)
        if within:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            within.addAction(action)
        if when:
            # A greyed item's key would do nothing in silence, which a listener cannot interpret.
            excuse = QShortcut(within or self._window)
            excuse.setKeys(action.shortcuts())
            excuse.setContext(action.shortcutContext())
            refusal = tr("{action} is not possible now.").format(action=plain_name(text))
            excuse.activated.connect(lambda: self._refuse(refusal))
            self._conditions.append((action, excuse, when))
        return action

    def add_switch(
        self,
        menu: QMenu,
        text: str,
        toggle: Callable[[], None],
        *keys: Key,
        is_on: Callable[[], bool],
    ) -> None:
        action = self.add(menu, text, toggle, *keys)
        action.setCheckable(True)
        self._switches.append((action, is_on))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In a menu a letter is a mnemonic, though Qt would give it to a shortcut first."""
        if event.type() == QEvent.Type.ShortcutOverride and not (
            cast("QKeyEvent", event).modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.accept()
            return True
        return False

    def refresh(self) -> None:
        for action, is_on in self._switches:
            action.setChecked(is_on())
        for action, excuse, applies in self._conditions:
            action.setEnabled(applies())
            excuse.setEnabled(not action.isEnabled())

    def key_list(self) -> Iterator[tuple[str, str]]:
        """(keys, what they do) for every item that has keys."""
        for action in self._all:
            keys = [
                key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()
            ]
            if keys:
                yield tr(" or ").join(keys[:2]), plain_name(action.text())


def _sequences(keys: Sequence[Key]) -> list[QKeySequence]:
    """Of a standard key's many bindings, keep the usual one. Desktops differ on which it is."""
    sequences: list[QKeySequence] = []
    for key in keys:
        sequence = QKeySequence(key)
        if not sequence.isEmpty() and sequence not in sequences:
            sequences.append(sequence)
    return sequences
