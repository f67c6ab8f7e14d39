"""The Learn menu's page of skills."""

from kingfisher.canal.learning import feature as learning
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, canal: Canal) -> None:
        self._canal = canal
        Commands(canal.stage).add(canal.learn_menu, tr("S&kills and Statistics…"), self.show)

    def show(self) -> None:
        from kingfisher.canal.skills.dialog import SkillsDialog  # too heavy for the start

        canal = self._canal
        mode = canal.feature(learning.Feature).mode
        SkillsDialog(canal.stage, canal.profile, mode.follow, self.show).open()
