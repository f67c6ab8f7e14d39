"""The File menu's table of players, and its worksheets."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from kingfisher.desk.paper.press import Press
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.pupils.facts import Pupil, report_on
from kingfisher.desk.pupils.table import PupilsDialog
from kingfisher.desk.pupils.worksheet import WorksheetDialog
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.learner.record import Progress
from kingfisher.play.own_games import my_games_path
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import Person
from kingfisher.ui.commands import Commands


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._profile, self._stage = desk.profile, desk.stage
        self._worker, self._press = Worker(self), Press(desk.stage, self)
        menu = desk.file_menu.addMenu(tr("&For a Teacher"))
        add = partial(Commands(desk.stage).add, menu)
        add(tr("&All the Players…"), self._show_table)
        add(tr("A &Worksheet…"), self._choose_worksheet)

    def _pupil(self, person: Person) -> Pupil:
        own = self._profile
        profile = own if person is own.person else Profile(own.roster, person=person)
        return Pupil(person.label, profile.store(Progress), my_games_path(profile))

    def _show_table(self) -> None:
        pupils = list(map(self._pupil, self._profile.roster.people))
        ProgressDialog(self._stage, tr("All the Players"), self._worker).run(
            lambda task: [report_on(pupil) for pupil in pupils if not task.stop.stopped],
            lambda reports: PupilsDialog(self._stage, reports).open(),
            tr("The players' records cannot be read."),
        )

    def _choose_worksheet(self) -> None:
        save = partial(self._press.save_pdf, like=Path.home() / tr("worksheet"))
        WorksheetDialog(self._stage, self._press.print, save).open()
