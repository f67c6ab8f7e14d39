"""Menu items that know when they apply, and say so when they do not."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, Qt, SignalInstance
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.widgets import plain_name

if TYPE_CHECKING:
    from kingfisher.ui.stage import Stage

Key = str | QKeySequence.StandardKey
Condition = Callable[[], object]


class Commands(QObject):
    """One owner's items. They apply only `during` that, and are looked at again on each signal."""

    def __init__(
        self, stage: "Stage", *signals: SignalInstance, during: Condition = lambda: True
    ) -> None:
        super().__init__(stage)
        self._stage, self._during = stage, during
        self._conditions: list[tuple[QAction, QShortcut, Condition]] = []
        self._shy: set[QAction] = set()
        for signal in (stage.entered, *signals):
            signal.connect(self.refresh)

    def add(
        self,
        menu: QMenu,
        text: str,
        on_trigger: Callable[[], object],
        *keys: Key,
        when: Condition = lambda: True,
        within: QWidget | None = None,
        shy: bool = False,
    ) -> QAction:
        """With `within`, the keys work only while that widget holds the focus.

        A `shy` item is hidden, and not greyed, while it does not apply.
        """
        action = QAction(text, self._stage.window())
        if shy:
            self._shy.add(action)
        action.triggered.connect(lambda: on_trigger())
        menu.addAction(action)
        menu.installEventFilter(self)
        if within:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            within.addAction(action)
        # A greyed item's key would do nothing in silence, which a listener cannot interpret.
        excuse = QShortcut(within or self._stage.window())
        # Of a standard key's many bindings, keep the usual one. Desktops differ on which it is.
        usual = dict.fromkeys(QKeySequence(key).toString() for key in keys)
        self._stage.key_map.bind(action, excuse, [key for key in usual if key])
        refusal = tr("{action} is not possible now.").format(action=plain_name(text))
        excuse.activated.connect(lambda: self._stage.refuse(refusal))
        self._conditions.append((action, excuse, when))
        self._refresh(action, excuse, when)
        return action

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In a menu a letter is a mnemonic, though Qt would give it to a shortcut first."""
        if event.type() == QEvent.Type.ShortcutOverride and not (
            cast("QKeyEvent", event).modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.accept()
            return True
        return False

    def refresh(self) -> None:
        for condition in self._conditions:
            self._refresh(*condition)

    def _refresh(self, action: QAction, excuse: QShortcut, applies: Condition) -> None:
        possible = bool(self._during() and applies())
        if action in self._shy:
            action.setVisible(possible)
        action.setEnabled(possible)
        excuse.setEnabled(not action.isEnabled())
