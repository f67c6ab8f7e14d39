"""A person's name and picture, for adding or changing them."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from kingfisher.canal.animals import animal_names, art_of
from kingfisher.i18n import tr
from kingfisher.storage.roster import LONGEST_NAME, Person, Roster, tidy_name
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.drawing import icon
from kingfisher.ui.widgets import Choice, Scroller, label_for, page

PICTURE_SIZE = 64


class PersonDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        roster: Roster,
        person: Person | None,
        chosen: Callable[[str, str], object],
    ) -> None:
        """With no `person`, it is for a new one. `chosen` gets the name and the picture."""
        super().__init__(parent, tr("Name and Picture") if person else tr("Add a Player"))
        self._roster, self._person = roster, person
        self.name = QLineEdit(person.label if person else "", maxLength=LONGEST_NAME)
        first = person.picture if person else roster.spare_picture()
        columns = 3 if parent.window().width() > 40 * self.fontMetrics().height() else 2
        self.pictures = Choice(tr("&Picture"), animal_names(), first, columns)
        for animal, button in self.pictures.buttons.items():
            button.setIcon(icon(art_of(animal), size=2 * PICTURE_SIZE))
            button.setIconSize(QSize(PICTURE_SIZE, PICTURE_SIZE))
        contents = QWidget()
        page(contents, label_for(tr("&Name:"), self.name), self.name, self.pictures)
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"))
        self.accepted.connect(lambda: chosen(self._given_name(), self.pictures.chosen))
        self.pictures.changed.connect(self._suggest_name)
        self._suggest_name()
        self.name.selectAll()
        self.name.setFocus()

    def accept(self) -> None:
        if problem := self._problem(self._given_name()):
            self.name.setFocus()
            tell(self, self.windowTitle(), problem)
        else:
            super().accept()

    def _suggest_name(self) -> None:
        """Whoever cannot type yet goes by their animal."""
        self.name.setPlaceholderText(animal_names()[self.pictures.chosen])

    def _given_name(self) -> str:
        return tidy_name(self.name.text()) or self.name.placeholderText()

    def _problem(self, name: str) -> str:
        other = self._roster.called(name)
        if not other or other is self._person:
            return ""
        if other.removed:
            problem = tr("{name} was removed. Change Players can bring them back.")
        else:
            problem = tr("There is a player called {name} already.")
        return problem.format(name=other.label)
