"""Everybody's face, to press at home."""

from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from kingfisher.canal.animals import art_of, button_text
from kingfisher.canal.people.controller import People
from kingfisher.canal.pictures import Tile, arrange
from kingfisher.i18n import tr
from kingfisher.ui.speech.roles import GroupRole

PICTURE_SIZE = 56
ABREAST = 6


class Faces(QWidget, GroupRole):
    def __init__(self, people: People) -> None:
        super().__init__()
        self._people, self._tiles = people, list[Tile]()
        self.setAccessibleName(tr("Players"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        people.changed.connect(self._fill)
        self._fill()

    def sizeHint(self) -> QSize:
        each = self.minimumSizeHint().width() + self._grid.spacing()
        return QSize(each * min(len(self._tiles), ABREAST), self._grid.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        widest = max(tile.sizeHint().width() for tile in self._tiles)
        return QSize(widest, self._grid.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self._tiles:
            self._arrange(self.width())
        return super().event(event)

    def _arrange(self, width: int) -> None:
        arrange(self._grid, self._tiles, width, range(min(len(self._tiles), ABREAST), 0, -1))

    def _fill(self) -> None:
        people, roster, old = self._people, self._people.roster, self._tiles
        if len(roster.people) == 1 and not roster.current.name:
            name = partial(people.describe, self, roster.current)
            tiles = [Tile(tr("&Who Are You?"), art_of(roster.current.picture), name, PICTURE_SIZE)]
        else:
            tiles = [self._face(place) for place in range(len(roster.people))]
            tiles.append(Tile(tr("Ne&w"), "do-add", people.add, PICTURE_SIZE))
            tiles[-1].setAccessibleName(tr("Add a Player"))
        self._tiles = tiles
        for tile in old:
            self._grid.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
        self._arrange(self.sizeHint().width())

    def _face(self, place: int) -> Tile:
        person = self._people.roster.people[place]
        switch = partial(self._people.switch_to, person)
        tile = Tile(button_text(person), art_of(person.picture), switch, PICTURE_SIZE)
        if place < 9:
            tile.setShortcut(f"Alt+{place + 1}")
        if person is self._people.roster.current:
            tile.setProperty("current", True)
            tile.setAccessibleDescription(tr("Playing now"))
        return tile
