"""A drill on the board."""

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.coach.tasks import TaskRemark
from kingfisher.desk.practice.controller import PracticeController
from kingfisher.desk.practice.drill import Drill
from kingfisher.desk.practice.facts import Answer, PracticeRemark, Question
from kingfisher.desk.practice.record import DrillRecord, Kept
from kingfisher.desk.practice.repertoire import Step
from kingfisher.desk.study.facts import Quoted
from kingfisher.play.announcer import Cue
from kingfisher.rules import START, Move
from kingfisher.storage.preferences import Settings


class DrillController(PracticeController):
    kept: Kept[DrillRecord]

    def __init__(self, settings: Settings, kept: Kept[DrillRecord]) -> None:
        super().__init__(settings)
        self.kept = kept

    @property
    def prompt(self) -> list[Fact]:
        if wanted := self.drill.wanted:
            others = tuple(move for move in self.drill.answers if move not in wanted)
            return [Question(others, self.drill.lines.from_book)]
        return [PracticeRemark.LINE_OVER if self.drill.left else self.drill.summary]

    @property
    def can_go_on(self) -> bool:
        return not (self.drill.wanted or self.thinking)

    def load(self, drill: Drill) -> None:
        self.drill = drill
        drill.begin_round()

    def activate(self) -> None:
        game, side = self.drill.game, self.drill.side
        self._seat(side)
        self._show()
        start, duty = game.positions[0], self.board.duty
        so_far = facts.Played(start.turn, game.moves, start) if game.moves else None
        last = facts.PlayedLast(game.turn.opponent, game.moves[-1:]) if game.moves else None
        way_here = [so_far] if start == START else [facts.Pieces(game.position), last]
        spoken = [facts.YouPlay(side), *way_here, *self.prompt, duty]
        self.announcer.tell(facts.YouPlay(side), last, duty, spoken=spoken)

    def go_on(self) -> None:
        if self.drill.left:
            self.drill.begin_line()
        else:
            self.drill.begin_round()
        self.activate()

    def hint(self) -> None:
        if self.board.selection.moves:
            self._give_hint(self._miss())
        else:
            self.announcer.refuse(self.board.why_no_moves)

    def _miss(self) -> Move:
        answer = self.drill.miss()
        self.kept.store()
        self.updated.emit()
        return answer

    def _show(self, played: Move | None = None) -> None:
        game = self.drill.game.copy()
        moves = game.position.legal_moves(game.captures_optional) if self.drill.wanted else []
        self.board.show(game, moves, TaskRemark.DONE, played=played)
        self.updated.emit()

    def _try(self, move: Move) -> None:
        drill, step = self.drill, Step(self.drill.game.position, move)
        if move in drill.wanted:
            # The comment on Otis's move has waited, since it may give the answer away.
            last = map(Step, drill.game.positions[-2:-1], drill.game.moves[-1:])
            notes, reply = self._comments(*last, step), drill.play(move)
            self.kept.store()
            pause = self._pause_after(move)
            self._otis.start(lambda _: None, lambda _: self._answer(reply, notes), pause=pause)
            self._show_tried(move)
        elif move in drill.answers:
            self._show()
            self.announcer.tell(PracticeRemark.ANOTHER_WANTED)
        elif step in drill.lines.also_sound:
            self._show()
            self.announcer.tell(PracticeRemark.SOUND_TOO)
        else:
            weak, answer = step in drill.lines.weak, self._miss()
            self._show()
            self._draw_arrows(answer)
            stray = PracticeRemark.UNSOUND if drill.lines.from_book else PracticeRemark.NOT_IN_LINES
            fault = PracticeRemark.MARKED_WEAK if weak else stray
            self.announcer.refuse(fault, *self._comments(step), Answer(answer))

    def _answer(self, reply: Move | None, notes: list[Quoted]) -> None:
        before = self.board.game.position
        self._show(reply)
        told: list[Fact | None] = [PracticeRemark.RIGHT, *notes]
        if reply:
            told += [facts.Moved(before.turn, reply, before=before), self.board.duty]
        ending = [*self.prompt, None if reply else TaskRemark.GO_ON]
        if self.prompt == [
            Question((), self.drill.lines.from_book)
        ]:  # It goes without saying by now.
            ending = []
        self.announcer.tell(*told, spoken=[*told, *ending])
        if not (reply or self.drill.left):
            self.announcer.cued.emit(Cue.WIN)

    def _comments(self, *steps: Step) -> list[Quoted]:
        comments = self.drill.lines.comments
        return [Quoted(comments[step]) for step in steps if step in comments]
