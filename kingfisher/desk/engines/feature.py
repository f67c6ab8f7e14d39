"""The way to the list of added engines."""

from kingfisher.desk.engines.dialog import EnginesDialog
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.play.engine_list import EngineList
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, desk: Desk) -> None:
        def show() -> None:
            EnginesDialog(desk.stage, desk.profile.store(EngineList)).open()

        desk.study_menu.addSeparator()
        Commands(desk.stage).add(desk.study_menu, tr("Chec&kerBoard Engines…"), show)
