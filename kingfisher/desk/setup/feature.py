"""The way to setting up a position, and the ways on from it."""

from kingfisher.desk.setup.mode import SettingUp
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, desk: Desk) -> None:
        self.mode = SettingUp(desk.stage)
        self.mode.play_requested.connect(desk.position_sent)
        self.mode.study_requested.connect(desk.study_the_board)
        Commands(desk.stage).add(
            desk.study_menu, tr("Set &Up a Position"), self.mode.start, "Ctrl+U"
        )
