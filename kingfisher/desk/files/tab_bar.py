"""The row of open games, and the Window menu's items for it."""

import html

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QTabBar, QToolButton

from kingfisher.desk.files.controller import StudyFiles
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage

NUMBERED = 9  # Alt with its digit chooses one of these.


class GameTabBar(QTabBar):
    """It takes no focus: keys change the tab from wherever the player is, and that is said."""

    def __init__(self, files: StudyFiles, stage: Stage) -> None:
        super().__init__(movable=True, tabsClosable=True, expanding=False, drawBase=False)
        self._files, self._tabs, self._stage = files, files.tabs, stage
        self.setAccessibleName(tr("Open games"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        names = tr("Earlier tabs"), tr("Later tabs")
        for button, name in zip(self.findChildren(QToolButton), names, strict=False):
            button.setAccessibleName(name)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.currentChanged.connect(self._choose)
        self.tabBarClicked.connect(self._come_back)
        self.tabCloseRequested.connect(lambda index: files.close_tab(self._tabs.all[index]))
        self.tabMoved.connect(self._tabs.move)
        self._tabs.changed.connect(self._refresh)
        self._refresh()

    def fill_menu(self, menu: QMenu) -> None:
        def several() -> bool:
            return len(self._tabs.all) > 1

        add = Commands(self._stage, self._tabs.changed).add
        add(menu, tr("&Next Tab"), lambda: self._step(1), "Ctrl+Tab", when=several)

        add(menu, tr("Pr&evious Tab"), lambda: self._step(-1), "Ctrl+Shift+Tab", when=several)
        menu.addSeparator()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
            self.tabCloseRequested.emit(index)
        else:
            super().mouseReleaseEvent(event)

    def _step(self, direction: int) -> None:
        self._choose((self._tabs.all.index(self._tabs.current) + direction) % self.count())

    def _come_back(self, index: int) -> None:
        if index == self.currentIndex():
            self._stage.go_home()

    def _choose(self, index: int) -> None:
        if (tab := self._tabs.all[index]) is not self._tabs.current:
            self._files.turn_to(tab, self._tell_place)
            self._refresh()  # It may take a while to open, or the player may think better of it.

    def _tell_place(self) -> None:
        told = (
            tr("Tab {number} of {total}, not saved.")
            if self._tabs.current.unsaved
            else tr("Tab {number} of {total}.")
        )
        self._stage.say_aside(told.format(number=self.currentIndex() + 1, total=self.count()))

    def _refresh(self) -> None:
        tabs = self._tabs.all
        with QSignalBlocker(self):
            while self.count() > len(tabs):
                self.removeTab(self.count() - 1)
            while self.count() < len(tabs):
                self.addTab("")
            for index, tab in enumerate(tabs):
                number = f"&{index + 1}  " if index < NUMBERED else ""
                self.setTabText(index, number + tab.title.replace("&", "&&") + " *" * tab.unsaved)
                self.setTabToolTip(index, f"<p>{html.escape(str(tab.path or tab.title))}</p>")
            self.setCurrentIndex(tabs.index(self._tabs.current))
        for button in self.findChildren(QAbstractButton):
            if not isinstance(button, QToolButton):
                button.setAccessibleName(tr("Close the tab"))
                button.setToolTip(button.accessibleName())
