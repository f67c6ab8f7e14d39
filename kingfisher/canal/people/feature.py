"""The Players menu, and the toolbar's button that shows who is playing."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QToolButton

from kingfisher.canal.animals import art_of, button_text
from kingfisher.canal.game import feature as game
from kingfisher.canal.people.controller import People
from kingfisher.canal.people.dialog import PlayersDialog
from kingfisher.canal.people.faces import Faces
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.storage.roster import Person
from kingfisher.ui.commands import Commands
from kingfisher.ui.drawing import icon


class Feature(QObject):
    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        stage, self._roster = canal.stage, canal.profile.roster
        self.people = people = People(canal.profile, stage)
        games = canal.feature(game.Feature)
        games.additions.on_the_bank.append(partial(Faces, people))
        people.renamed.connect(games.home.rename)
        people.renamed.connect(lambda: stage.enter(stage.mode) if stage.mode.is_page else None)
        people.switched.connect(canal.person_changed)
        self._menu = menu = canal.add_menu(tr("&Players"))
        self._listed = QActionGroup(self)
        self._divider = menu.addSeparator()
        add = Commands(stage).add
        add(menu, tr("&Add a Player…"), people.add)
        add(menu, tr("&Change Players…"), lambda: PlayersDialog(stage, people).open())
        self._button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._quick = QMenu(tr("Players"), self._button)
        self._button.setMenu(self._quick)
        self._quick.aboutToShow.connect(self._point_at_current, Qt.ConnectionType.QueuedConnection)
        self._button.setToolTip(tr("Switch player"))
        self._on_toolbar = canal.toolbar.addWidget(self._button)
        for follow in (self._refresh, canal.show_title):
            people.changed.connect(follow)
        self._refresh()

    def _refresh(self) -> None:
        for action in self._listed.actions():
            self._listed.removeAction(action)
            self._menu.removeAction(action)
            self._quick.removeAction(action)
            action.deleteLater()
        several = len(self._roster.people) > 1
        self._on_toolbar.setVisible(several)
        if several:
            items = [self._item(*numbered) for numbered in enumerate(self._roster.people, 1)]
            self._menu.insertActions(self._divider, items)
            self._quick.addActions(items)
            self._button.setText(button_text(self._roster.current))
            self._button.setIcon(icon(art_of(self._roster.current.picture)))

    def _point_at_current(self) -> None:
        """A menu that opens on no item is silent to a screen reader."""
        self._quick.setActiveAction(self._listed.checkedAction())

    def _item(self, place: int, person: Person) -> QAction:
        number = f"&{place}" if place < 10 else str(place)
        item = QAction(
            icon(art_of(person.picture)), f"{number} {button_text(person)}", self._listed
        )
        item.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS would move somebody called Quit.
        item.setCheckable(True)
        item.setChecked(person is self._roster.current)
        item.triggered.connect(partial(self._choose, person))
        return item

    def _choose(self, person: Person, _checked: bool = False) -> None:
        self.people.switch_to(person)
