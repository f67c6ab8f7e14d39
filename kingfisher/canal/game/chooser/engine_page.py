"""A game against an added engine. The chooser has this page only once there is one."""

from PySide6.QtWidgets import QWidget

from kingfisher.canal.game.chooser.head_start import HeadStart
from kingfisher.canal.game.chooser.side import Sides
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.play.engine_list import EngineList
from kingfisher.rules import Side
from kingfisher.storage.profile import Profile
from kingfisher.ui.engine_choice import engine_text
from kingfisher.ui.widgets import Choice, label, page


class EnginePage(QWidget):
    def __init__(self, profile: Profile, last: GamePlan) -> None:
        super().__init__()
        engines = profile.store(EngineList).engines
        chosen = last.engine if last.engine and last.engine in engines else engines[0]
        self.engine = Choice(tr("Opponen&t"), {each: engine_text(each) for each in engines}, chosen)
        self.head_start = HeadStart(last.head_start if last.engine else 0)
        cast = Cast({Side.WHITE: tr("The engine")}, listener=Side.BLACK)
        sides = profile.settings.preferences.theme.side_names
        self.head_start.introduce(Narrator(cast, sides=sides))
        self.side = Sides(profile.settings.preferences)
        note = tr(
            "With no clocks it takes about a second a move. Jumps are compulsory. The game goes "
            "into My Games, but not into your statistics."
        )
        page(self, self.engine, label(note, "quiet"), self.side, self.head_start).addStretch()

    def take_focus(self) -> None:
        self.engine.buttons[self.engine.chosen].setFocus()

    def plan(self) -> GamePlan:
        return GamePlan(
            engine=self.engine.chosen, head_start=self.head_start.value, side=self.side.value
        )
