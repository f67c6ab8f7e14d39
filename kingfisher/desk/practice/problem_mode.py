"""Solving the problems of a player's file."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from kingfisher.coach.problems import Problem
from kingfisher.desk.practice.mode import LONGEST_TITLE, Practising, Readings
from kingfisher.desk.practice.panel import PracticePanel
from kingfisher.desk.practice.problem_controller import ProblemController
from kingfisher.desk.practice.problem_dialogs import GoalDialog, ProblemsDialog
from kingfisher.desk.practice.record import Kept, ProblemRecord
from kingfisher.i18n import tr
from kingfisher.play.engines import Engines
from kingfisher.storage.profile import Profile
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Verb
from kingfisher.ui.stage.otis_faces import Face
from kingfisher.ui.widgets import Button, FlowOfButtons


class Solving(Practising):
    controller: ProblemController

    def __init__(self, profile: Profile, engines: Engines, stage: Stage) -> None:
        kept = Kept(profile.json_file("problems.json"), ProblemRecord)
        book = ProblemController(profile.settings, engines, kept)
        super().__init__(book, stage, tr("Problems"))
        book.goal_wanted.connect(self.ask_for_goal)
        self.handlers = {
            **self.handlers,
            Verb.UNDO: Handler(self._undo, lambda: book.can_undo or self.board.selection.mid_jump),
            Verb.START_AGAIN: Handler(book.restart),
            Verb.NEXT: Handler(partial(book.step, 1)),
            Verb.PREVIOUS: Handler(partial(book.step, -1)),
        }

    @cached_property
    def panel(self) -> PracticePanel:
        book = self.controller
        ways = FlowOfButtons(
            Button(tr("Pre&vious"), partial(book.step, -1)),
            Button(tr("Ne&xt"), partial(book.step, 1)),
            Button(tr("Sta&rt Again"), book.restart),
            Button(tr("&All Problems…"), self.list_problems),
        )
        return PracticePanel(book, ways)

    def caption(self) -> Caption:
        book = self.controller
        solved = sum(problem.key in book.kept.record.solved for problem in book.problems)
        detail = tr("Problem {number} of {total}\nSolved so far: {solved}").format(
            number=book.index + 1, total=len(book.problems), solved=solved
        )
        title, face = book.problem.name or self.name, Face.CHEERING if book.solved else None
        return Caption(title[:LONGEST_TITLE], detail, thinking=book.thinking, face=face)

    def list_problems(self) -> None:
        ProblemsDialog(self._stage, self.name, self.controller).open()

    def ask_for_goal(self) -> None:
        GoalDialog(self._stage, self.controller).open()

    def _undo(self) -> None:
        if self.board.selection.mid_jump:
            self.board.cancel()
        else:
            self.controller.undo()

    def _gather(self, readings: Readings) -> list[Problem]:
        sound = (Problem.of(each.tree) for each in readings if not each.error)
        return list(filter(None, sound))

    def _nothing_found(self) -> str:
        return tr("None of its games starts from a set-up position.")

    def _offer(self, found: Sequence[Problem], name: str, then: Callable[[], None]) -> None:
        def load() -> None:
            self.name = name
            self.controller.load(found)

        self._stage.enter(self, load, then)
