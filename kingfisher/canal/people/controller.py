"""What can be done to the roster, with the questions that come first."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kingfisher.canal.people.person_dialog import PersonDialog
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.storage.preferences import Level, ReadAloud, Settings
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import Person
from kingfisher.ui.dialog import ask, tell
from kingfisher.ui.stage import Stage


class People(QObject):
    """Each question is asked over the widget that is given, which may be a dialog."""

    changed = Signal()
    renamed = Signal(str, str)  # from, to
    switched = Signal(str)  # The roster has seated somebody else. This is what to say.

    def __init__(self, profile: Profile, stage: Stage) -> None:
        super().__init__(stage)
        self.roster, self._stage = profile.roster, stage

    def add(self) -> None:
        def add(name: str, picture: str, reads: bool) -> None:
            person = self.roster.add(name, picture)
            _note_reading(self._settings_of(person), reads, is_new=True)
            self.switch_to(person)

        PersonDialog(self._stage, self._stage.reader, self.roster, None, True, add).open()

    def describe(self, over: QWidget, person: Person) -> None:
        settings = self._settings_of(person)
        read_before = settings.preferences.read_aloud is ReadAloud.OFF

        def describe(name: str, picture: str, reads: bool) -> None:
            old, is_new = person.label, not person.name
            self.roster.describe(person, name, picture)
            if reads != read_before:
                _note_reading(settings, reads, is_new=is_new)
            self.renamed.emit(old, person.label)  # At home, the greeting is then read.
            self.changed.emit()

        PersonDialog(over, self._stage.reader, self.roster, person, read_before, describe).open()

    def switch_to(self, person: Person, removing: Person | None = None) -> None:
        def switch() -> None:
            self.roster.seat(person)
            if removing:
                self.roster.remove(removing)
            self.switched.emit(sentences(_removed(removing) if removing else "", _playing(person)))

        if person is self.roster.current:
            self._stage.say(_playing(person))
        elif self.roster.notices.writing_has_failed:
            self.changed.emit()  # The menu has ticked the other name already.
            question = tr(
                "Kingfisher could not save, so what {name} has done may be lost. Switch anyway?"
            ).format(name=self.roster.current.label)
            ask(self._stage, tr("Players"), question, {tr("&Switch"): switch}, tr("&Cancel"))
        else:
            switch()

    def remove(self, over: QWidget, person: Person) -> None:
        def remove() -> None:
            if person is self.roster.current:
                others = (other for other in self.roster.people if other is not person)
                self.switch_to(max(others, key=lambda other: other.turn), removing=person)
            else:
                self.roster.remove(person)
                self.changed.emit()
                self._stage.say(_removed(person))

        question = tr("Remove {name}? All their games are kept, and you can bring them back.")
        question = question.format(name=person.label)
        ask(over, tr("Remove a Player"), question, {tr("&Remove"): remove}, tr("&Cancel"))

    def erase(self, over: QWidget, person: Person) -> None:
        def erase() -> None:
            try:
                self.roster.erase(person)
            except OSError as error:
                trouble = tr("{name} is not wholly erased. {path} cannot be deleted: {cause}.")
                fields = {"path": error.filename, "cause": error.strerror}
                tell(over, title, trouble.format(name=person.label, **fields))
            else:
                self.changed.emit()
                self._stage.say(tr("{name} is erased.").format(name=person.label))

        title = tr("Erase a Player")
        question = tr(
            "Erase {name} for good? Their games, settings, stars and scores are deleted, and "
            "cannot be brought back. Nobody else's are touched."
        ).format(name=person.label)
        ask(over, title, question, {tr("&Erase for Good"): erase}, tr("&Cancel"))

    def _settings_of(self, person: Person) -> Settings:
        if person is self.roster.current:
            return self._stage.settings
        return self.roster.settings_of(person)


def _note_reading(settings: Settings, reads: bool, *, is_new: bool) -> None:
    """Gentle is too hard for most who do not read yet, so they start on Match me."""
    now = replace(settings.preferences, read_aloud=ReadAloud.OFF if reads else ReadAloud.ON)
    small = is_new and not reads and now.level is Level.GENTLE
    settings.change(replace(now, level=Level.MATCH_ME) if small else now)


def _playing(person: Person) -> str:
    return tr("{name} is playing.").format(name=person.label)


def _removed(person: Person) -> str:
    return tr("{name} is removed.").format(name=person.label)
