"""A person's name and picture, and whether they read, for adding or changing them."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from kingfisher.canal.animals import animal_names, art_of
from kingfisher.canal.pictures import ListenButton, PictureChoice
from kingfisher.i18n import tr
from kingfisher.storage.roster import LONGEST_NAME, Person, Roster, tidy_name
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.speech.read_aloud import Reader
from kingfisher.ui.widgets import Scroller, label_for, page

PICTURE_SIZE = 64


class PersonDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        reader: Reader,
        roster: Roster,
        person: Person | None,
        reads: bool,
        chosen: Callable[[str, str, bool], object],
    ) -> None:
        """With no `person`, it is for a new one. `chosen` gets the three answers."""
        super().__init__(parent, tr("Name and Picture") if person else tr("Add a Player"))
        self._roster, self._person = roster, person
        self.name = QLineEdit(person.name if person else "", maxLength=LONGEST_NAME)
        first = person.picture if person else roster.spare_picture()
        animals = {animal: (name, art_of(animal)) for animal, name in animal_names().items()}
        self.pictures = PictureChoice(tr("&Picture"), animals, first, 5, PICTURE_SIZE)
        answers = {True: (tr("I can read"), "learn"), False: (tr("Read to me"), "do-listen")}
        self.reads = PictureChoice(tr("Do you &read yet?"), answers, reads, 2, PICTURE_SIZE)
        spoken = tr("Pick your animal. If you do not read yet, press the big loudspeaker.")
        self.buttons.addButton(
            ListenButton(reader, lambda: spoken), self.buttons.ButtonRole.HelpRole
        )
        contents = QWidget()
        page(contents, label_for(tr("&Name:"), self.name), self.name, self.pictures, self.reads)
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"), art="do-go-on")
        self.accepted.connect(
            lambda: chosen(self._given_name(), self.pictures.chosen, self.reads.chosen)
        )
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
