"""Going through the moments of a finished game, and trying each again."""

from collections.abc import Mapping
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.moments import words  # noqa: F401
from kingfisher.canal.moments.facts import Kind, Moment, MomentRemark, find_moments, game_before
from kingfisher.coach import facts
from kingfisher.coach.tasks import Clue
from kingfisher.narration import (
    hint_words,  # noqa: F401
    task_words,  # noqa: F401
)
from kingfisher.narration.narrator import Cast
from kingfisher.play.announcer import Announcer, Cue
from kingfisher.play.engines import Engines
from kingfisher.play.move_input import MoveInput
from kingfisher.play.worker import Worker
from kingfisher.rules import Game, Move, Side
from kingfisher.storage.preferences import Settings


class Phase(Enum):
    SEARCHING = auto()
    SHOWING = auto()
    TRYING = auto()
    SOLVED = auto()


def _task_and_praise(moment: Moment) -> tuple[MomentRemark, MomentRemark]:
    return {
        Kind.GAVE_AWAY: (MomentRemark.FIND_SAFER, MomentRemark.FOUND_SAFER),
        Kind.MISSED: (MomentRemark.FIND_THE_SHOT, MomentRemark.FOUND_BETTER),
        Kind.WEAK: (MomentRemark.FIND_BETTER, MomentRemark.FOUND_BETTER),
    }.get(moment.kind, (MomentRemark.PLAY_IT_AGAIN, MomentRemark.FOUND_AGAIN))


class MomentsController(QObject):
    updated = Signal()
    progressed = Signal(int, int)

    def __init__(self, settings: Settings, engines: Engines) -> None:
        super().__init__()
        self._engines, self._worker = engines, Worker(self)
        self.announcer = Announcer(settings, self)
        self.board = MoveInput(settings, self.announcer)
        self.moments: list[Moment] = []
        self.solved: set[int] = set()
        self.phase, self.index, self._hinted = Phase.SEARCHING, 0, False
        self._game, self._id = Game(), ""
        self.board.chosen.connect(self._judge)
        self._worker.failed.connect(self.updated)

    @property
    def thinking(self) -> bool:
        return self._worker.busy

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.index] if self.moments else None

    def load(self, saved: SavedGame, names: Mapping[Side, str]) -> None:
        """What was found in the same game before is kept."""
        if (saved.id, saved.game.moves) != (self._id, self._game.moves):
            self.moments, self.solved, self.phase = [], set(), Phase.SEARCHING
        self._game, self._id, self.names = saved.game.copy(), saved.id, names
        self.people, self._given_plies = saved.people, saved.given_plies

    def activate(self) -> None:
        if self.moments:
            self.show(0)
            return
        game, people, given = self._game.copy(), self.people, self._given_plies
        self._worker.start(
            lambda task: find_moments(
                game,
                people,
                self._engines.small_adviser,
                given_plies=given,
                stop=task.stop,
                on_progress=task.relay(self.progressed.emit),
            ),
            self._found,
        )
        self.announcer.introduce(Cast(self.names, people[0]))
        self.progressed.emit(0, len(game.moves))
        self._rest(MomentRemark.LOOKING)

    def deactivate(self) -> None:
        self._worker.cancel()
        self.board.show(self.board.game)

    def show(self, index: int) -> None:
        """A good move is seen about to be made, and a costly one just made."""
        self.index, self.phase, moment = index, Phase.SHOWING, self.moments[index]
        game = game_before(self._game, moment.verdict)
        if moment.is_costly:
            game.record(moment.verdict.move)
        self.announcer.introduce(Cast(self.names, moment.verdict.side))
        self.board.show(game, (), MomentRemark.PRESS_TRY_AGAIN)
        self.updated.emit()
        whose = facts.YouPlay(moment.verdict.side) if self.people[1:] else None
        self.announcer.tell(whose, moment)

    def go_back(self) -> None:
        """To the moments: to the next one, if this one has just been solved."""
        self.show(min(self.index + (self.phase is Phase.SOLVED), len(self.moments) - 1))

    def go_on(self) -> None:
        self.show((self.index + 1) % len(self.moments))

    def watch(self) -> None:
        moment = self.moments[self.index]
        self.board.show_line(moment.verdict.position, moment.line)
        self.announcer.tell(moment, spoken=[facts.Imagined(moment.verdict.side, moment.line)])

    def try_again(self) -> None:
        moment, self._hinted = self.moments[self.index], False
        task, _ = _task_and_praise(moment)
        self._set_out(moment)
        side, pieces = facts.YouPlay(moment.verdict.side), facts.Pieces(moment.verdict.position)
        self.announcer.tell(task, self.board.duty, spoken=[task, side, pieces, self.board.duty])

    def hint(self) -> None:
        """First the piece, and then the whole move."""
        move, whole = self.moments[self.index].answers[0], self._hinted
        self._hinted, self.board.arrows = True, (move,) * whole
        self.board.hold()
        self.announcer.tell(Clue(move, whole))

    def _found(self, moments: list[Moment]) -> None:
        self.moments = moments
        if moments:
            self.show(0)
        else:
            self._rest(MomentRemark.NONE_FOUND)

    def _rest(self, remark: MomentRemark) -> None:
        self.board.show(self._game, (), remark)
        self.updated.emit()
        self.announcer.tell(remark)

    def _set_out(self, moment: Moment) -> None:
        self.phase, game = Phase.TRYING, game_before(self._game, moment.verdict)
        self.board.show(game, game.legal_moves())
        self.updated.emit()

    def _judge(self, move: Move) -> None:
        moment, game = self.moments[self.index], self.board.game
        if move in moment.answers:
            self.phase = Phase.SOLVED
            self.solved.add(self.index)
            game.record(move)
            self.board.show(game, (), MomentRemark.GO_BACK, played=move)
            self.updated.emit()
            _, praise = _task_and_praise(moment)
            self.announcer.tell(praise, spoken=[praise, MomentRemark.GO_BACK])
            self.announcer.cued.emit(Cue.CROWN)
            return
        self._set_out(moment)
        pitfall = moment.pitfalls.get(move)
        self.board.show_line(game.position, (move, *(pitfall.line if pitfall else ())))
        same = MomentRemark.SAME_AS_BEFORE if move == moment.verdict.move else None
        self.announcer.refuse(same, pitfall, MomentRemark.NOT_THAT_ONE)
