"""Drilling a player's own lines."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from kingfisher.coach.ballots import Ballot
from kingfisher.desk.practice.book_lines import add_book_lines
from kingfisher.desk.practice.drill import Drill
from kingfisher.desk.practice.drill_controller import DrillController
from kingfisher.desk.practice.mode import LONGEST_TITLE, Practising, Readings
from kingfisher.desk.practice.panel import PracticePanel
from kingfisher.desk.practice.record import DrillRecord, Kept
from kingfisher.desk.practice.repertoire import Repertoire
from kingfisher.desk.progress import ProgressDialog
from kingfisher.i18n import tr
from kingfisher.narration.opening_words import short_name
from kingfisher.play.jobs import Task
from kingfisher.rules import Side
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialog import ask
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption


class Drilling(Practising):
    controller: DrillController

    def __init__(self, profile: Profile, stage: Stage) -> None:
        kept = Kept(profile.json_file("drills.json"), DrillRecord)
        super().__init__(DrillController(profile.settings, kept), stage, tr("Drill"))

    @cached_property
    def panel(self) -> PracticePanel:
        return PracticePanel(self.controller)

    def caption(self) -> Caption:
        left = tr("Moves left in this round: {count}").format(count=self.controller.drill.left)
        detail = f"{self.name[:LONGEST_TITLE]}\n{left}"
        return Caption(tr("Drill"), detail, thinking=self.controller.thinking)

    def take_ballots(self, ballots: Sequence[Ballot]) -> None:
        """With lines from the book."""
        dialog = ProgressDialog(self._stage, self._title, self._reader)
        several = tr("one opening|{count} openings", "", len(ballots)).format(count=len(ballots))
        name = several if ballots[1:] else short_name(ballots[0])

        def gather(task: Task) -> list[Drill]:
            lines = {side: Repertoire() for side in Side}
            for done, ballot in enumerate(ballots):
                if task.stop.stopped:
                    raise InterruptedError
                task.relay(dialog.show_progress)(done, len(ballots))
                for side in Side:
                    add_book_lines(lines[side], ballot, side)
            if not (drills := self._drills(lines)):
                raise ValueError(tr("The book does not go on from there."))
            return drills

        dialog.run(
            gather, lambda found: self._offer(found, name, lambda: None), tr("There is no drill.")
        )

    def _gather(self, readings: Readings) -> list[Drill]:
        lines = Repertoire()
        for reading in readings:
            lines.add(reading)
        return self._drills(dict.fromkeys(Side, lines))

    def _drills(self, lines: Mapping[Side, Repertoire]) -> list[Drill]:
        drills = (Drill(lines[side], side, self.controller.kept.record.moves) for side in Side)
        return [drill for drill in drills if drill.tally.total]

    def _nothing_found(self) -> str:
        return tr("It has no moves to learn. A ballot's own moves are not asked for.")

    def _offer(self, found: Sequence[Drill], name: str, then: Callable[[], None]) -> None:
        """Enter takes the side that has more due, or else the one that is further on."""

        def load(drill: Drill) -> None:
            self.name = name
            self.controller.load(drill)

        narrator, tallies = self.announcer.narrator, [drill.tally for drill in found]
        question = tr("Which side of {name} will you play?").format(name=name)
        labels = {Side.BLACK: tr("&As {side}"), Side.WHITE: tr("A&s {side}")}
        labels = {side: text.format(side=narrator.side(side)) for side, text in labels.items()}
        answers = {
            labels[drill.side]: partial(self._stage.enter, self, partial(load, drill), then)
            for drill in found
        }
        usual = max(tallies, key=lambda tally: (tally.due, tally.total - tally.new)).side
        text = "\n".join([question, "", *map(narrator.say, tallies)])
        ask(self._stage, tr("Drill"), text, answers, tr("&Cancel"), labels[usual])
