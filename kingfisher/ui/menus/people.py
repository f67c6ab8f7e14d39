"""The Players menu, and the toolbar's button that shows who is playing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.storage.roster import Person, Roster
from kingfisher.ui.commands import Commands
from kingfisher.ui.dialogs.nonblocking import ask
from kingfisher.ui.drawing import icon
from kingfisher.ui.people_pictures import art_of, button_text
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.play.game_controller import GameController


class PeopleMenu(QObject):
    changed = Signal()
    switch_requested = Signal(str)  # The roster has seated somebody else. This is what to say.

    def __init__(
        self, menu: QMenu, toolbar: QToolBar, stage: Stage, roster: Roster, game: "GameController"
    ) -> None:
        super().__init__(stage)
        self._menu, self._stage, self._game = menu, stage, game
        self._roster = roster
        self._listed = QActionGroup(self)
        self._divider = menu.addSeparator()
        add = Commands(stage).add
        add(menu, tr("&Add a Player…"), self._add)
        add(menu, tr("Change &Name or Picture…"), self._describe)
        self._removal = menu.addMenu(tr("&Remove"))
        self._return = menu.addMenu(tr("&Bring Back"))
        self._button = QToolButton(toolbar, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._quick = QMenu(tr("Players"), self._button)
        self._button.setMenu(self._quick)
        self._button.setToolTip(tr("Switch player"))
        self._on_toolbar = toolbar.addWidget(self._button)
        self._refresh()

    def _refresh(self) -> None:
        roster, current = self._roster, self._roster.current
        several = len(roster.people) > 1
        for action in self._listed.actions():
            self._listed.removeAction(action)
            self._menu.removeAction(action)
            self._quick.removeAction(action)
            action.deleteLater()
        items = self._items(self._listed, roster.people, self._switch)
        for person, action in zip(roster.people, items, strict=True):
            action.setCheckable(True)
            action.setChecked(person is current)
        self._menu.insertActions(self._divider, items)
        self._quick.addActions(items)
        for menu, people, act in (
            (self._removal, roster.people * several, self._ask_about_removing),
            (self._return, roster.removed, self._switch),
        ):
            menu.clear()
            menu.addActions(self._items(menu, people, act))
            menu.menuAction().setEnabled(bool(people))
        self._on_toolbar.setVisible(several)
        self._button.setText(button_text(current))
        self._button.setIcon(icon(art_of(current.picture)))
        self.changed.emit()

    def _items(
        self, owner: QObject, people: list[Person], act: Callable[[Person], object]
    ) -> list[QAction]:
        items = []
        for place, person in enumerate(people, 1):
            text = f"{'&' * (place < 10)}{place} {button_text(person)}"
            items.append(item := QAction(icon(art_of(person.picture)), text, owner))
            item.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS would move somebody called Quit.
            item.triggered.connect(partial(_act_on, act, person))
        return items

    def _add(self) -> None:
        from kingfisher.ui.dialogs.person import PersonDialog

        def add(name: str, picture: str) -> None:
            self._switch(self._roster.add(name, picture))

        PersonDialog(self._stage, self._roster, None, add).open()

    def _describe(self) -> None:
        from kingfisher.ui.dialogs.person import PersonDialog

        def describe(name: str, picture: str) -> None:
            old = person.label
            self._roster.describe(person, name, picture)
            self._game.rename(old, name)
            self._refresh()
            self._stage.say(_playing(person))

        person = self._roster.current
        PersonDialog(self._stage, self._roster, person, describe).open()

    def _switch(self, person: Person, removing: Person | None = None) -> None:
        def switch() -> None:
            self._roster.seat(person)
            if removing:
                self._roster.remove(removing)
            news = sentences(_removed(removing) if removing else "", _playing(person))
            self.switch_requested.emit(news)

        if person is self._roster.current:
            self._stage.say(_playing(person))
        elif self._roster.notices.writing_has_failed:
            self._refresh()
            question = tr(
                "Kingfisher could not save, so what {name} has done may be lost. Switch anyway?"
            ).format(name=self._roster.current.label)
            ask(self._stage, tr("Players"), question, {tr("&Switch"): switch}, tr("&Cancel"))
        else:
            switch()

    def _ask_about_removing(self, person: Person) -> None:
        def remove() -> None:
            if person is self._roster.current:
                others = (other for other in self._roster.people if other is not person)
                self._switch(max(others, key=lambda other: other.turn), removing=person)
            else:
                self._roster.remove(person)
                self._refresh()
                self._stage.say(_removed(person))

        question = tr("Remove {name}? All their games are kept, and you can bring them back.")
        question = question.format(name=person.label)
        ask(self._stage, tr("Remove a Player"), question, {tr("&Remove"): remove}, tr("&Cancel"))


def _act_on(act: Callable[[Person], object], person: Person, _checked: bool = False) -> None:
    act(person)


def _playing(person: Person) -> str:
    return tr("{name} is playing.").format(name=person.label)


def _removed(person: Person) -> str:
    return tr("{name} is removed.").format(name=person.label)
