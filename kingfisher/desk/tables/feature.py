"""The way to the endgame tables. They are everybody's, so a build outlasts the desk."""

from kingfisher.desk.tables.controller import TableBuilding
from kingfisher.desk.tables.dialog import TablesDialog
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, desk: Desk) -> None:
        def show() -> None:
            TablesDialog(desk.stage, self.building).open()

        running = desk.household.findChild(TableBuilding)
        self.building = running or TableBuilding(desk.profile.notices, desk.household)
        if not running:
            desk.chores.append(self.building.check)
        Commands(desk.stage).add(desk.study_menu, tr("&Endgame Tables…"), show)
