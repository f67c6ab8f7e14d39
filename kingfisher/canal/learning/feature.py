"""The Learn menu's lessons and puzzles."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage.mode import Verb

if TYPE_CHECKING:
    from kingfisher.canal.learning.mode import Learning


class Feature:
    def __init__(self, canal: Canal) -> None:
        self._canal, menu, commands = canal, canal.learn_menu, Commands(canal.stage)
        commands.add(menu, tr("&Lessons…"), lambda: self.mode.list_lessons(), "F3")
        commands.add(menu, tr("&Puzzles"), lambda: self.mode.start(), "F4")
        told = {True: tr("Coach on."), False: tr("Coach off.")}
        commands.add_switch(menu, tr("&Coach"), "coach", told)
        menu.addSeparator()
        verb = partial(commands.add_verb, menu, hides=True)
        verb(Verb.DESCRIBE, tr("&Describe the Task"), "D")
        verb(Verb.START_AGAIN, tr("Start &Again"), "F5")
        verb(Verb.NEXT, tr("&Skip This Puzzle"), "Shift+F4")
        canal.keep_mistakes = lambda mistakes: self.mode.keep_mistakes(mistakes)

    @cached_property
    def mode(self) -> "Learning":
        from kingfisher.canal.learning.mode import Learning  # too heavy for the start

        return Learning(self._canal.profile, self._canal.engines, self._canal.stage)
