"""What a listener expects of a menu bar, and Qt leaves out."""

import sys
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.key_map import shown
from kingfisher.ui.widgets import plain_name


class MenusByEar(QObject):
    def __init__(self, bar: QMenuBar, stage: Stage) -> None:
        super().__init__(stage)
        self._bar, self._speaker, self._told = bar, stage.speaker, ""
        QShortcut(QKeySequence("F10"), stage).activated.connect(self._open)
        self._came_from: QWidget | None = None
        bar.installEventFilter(self)

    def watch(self, menu: QMenu) -> None:
        """Its submenus are watched from when it first opens."""
        if not menu.property("watched"):
            menu.setProperty("watched", True)
            menu.installEventFilter(self)
            menu.aboutToShow.connect(self._introduce)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # In a menu a letter is a mnemonic, though Qt would give it to a shortcut first.
        if event.type() == QEvent.Type.ShortcutOverride and not (
            cast("QKeyEvent", event).modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.accept()
            return True
        if event.type() == QEvent.Type.Hide and isinstance(watched, QMenu):
            self._speaker.withdraw(self._told)
            for action in watched.actions():
                action.setText(action.text().partition("\t")[0])
        if self._came_from and event.type() in (QEvent.Type.Hide, QEvent.Type.KeyPress):
            QTimer.singleShot(0, self, self._hand_back)
        return False

    def _open(self) -> None:
        first = self._bar.actions()[0]
        self._came_from = QApplication.focusWidget()
        self._bar.setFocus()
        self._bar.setActiveAction(first)
        menu = QMenu.menuInAction(first)
        menu.setActiveAction(menu.actions()[0])

    def _hand_back(self) -> None:
        """Qt returns the focus only if it took it itself."""
        if self._came_from and not self._bar.activeAction():
            if self._bar.window().focusWidget() is self._bar:
                self._came_from.setFocus()
            self._came_from = None

    def _introduce(self) -> None:
        """Orca takes a shortcut for a mnemonic, and omits it. After a tab it is in the name."""
        menu = cast("QMenu", self.sender())
        for action in menu.actions():
            if submenu := QMenu.menuInAction(action):
                self.watch(submenu)
            elif sys.platform == "linux" and (keys := action.shortcuts()):
                name = action.text().partition("\t")[0]
                action.setText(f"{name}\t{shown(keys[0].toString())}")
        if sys.platform == "linux" and menu.menuAction() in self._bar.actions():
            self._told = tr("{name} menu").format(name=plain_name(menu.title()))
            self._speaker.say(self._told, worth_repeating=False)
