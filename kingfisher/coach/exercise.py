"""A lesson or a puzzle being played: whose move is right, what Otis answers, and what comes next.

`judge` and `find_hints` may search, and change nothing, so they can run on a worker thread.
`apply`, `take_hint`, `advance` and `restart` are instant, and are the only ones that change it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kingfisher.coach.endings import prospect
from kingfisher.coach.shots import shot_allowed
from kingfisher.coach.tasks import Claim, Task, Turn, worded
from kingfisher.coach.voice import Voice
from kingfisher.engine import Engine, StopToken
from kingfisher.i18n import tr
from kingfisher.rules import Game, Move, Side

_REFUTATION_NODES = 300_000
_MOST_SHOWN = 7  # plies


@dataclass(frozen=True)
class Judgement:
    """An accepted move is followed by `reply`. After a wrong one, show `refutation` and go back."""

    move: Move
    accepted: bool
    text: str
    reply: Move | None = None
    refutation: tuple[Move, ...] = ()
    solves: bool = False


@dataclass(frozen=True)
class Hint:
    """The first hint points at the piece. The second has the `move` too."""

    text: str
    square: int
    move: Move | None = None


class Exercise:
    """`hints` counts over all its tasks. `voice` may be changed at any time."""

    def __init__(self, tasks: Sequence[Task], voice: Voice | None = None) -> None:
        self.tasks = tuple(tasks)
        self.voice = voice or Voice()
        self.index = self.hints = 0
        self._engine = Engine(book=False)
        self.restart()

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def game(self) -> Game:
        """A copy, with the learner to move unless the task is solved."""
        return self._game.copy()

    @property
    def side(self) -> Side:
        return self._game.positions[0].turn

    @property
    def prompt(self) -> str:
        """What to do now, or the praise once the task is solved."""
        if self.solved:
            return self._worded(self.task.praise)
        turn = self._turn() if self.task.turns else None
        return self._worded((turn and turn.prompt) or self.task.prompt)

    @property
    def finished(self) -> bool:
        return self.solved and self.index == len(self.tasks) - 1

    def restart(self) -> None:
        """Set the present task up afresh."""
        self._game = self.task.start()
        self.solved = False
        self._hinted = False

    def advance(self) -> None:
        """Go on to the next task, if there is one."""
        if self.index + 1 < len(self.tasks):
            self.index += 1
            self.restart()

    def judge(self, move: Move, stop: StopToken | None = None) -> Judgement:
        """Judge a legal move. If `stop` was used, throw the judgement away."""
        before, after = self.game, self.game
        after.push(move)
        if not self.task.turns:
            return self._judge_ending(before, move, after, stop)
        turn = self._turn()
        if str(move) not in turn.answers:
            return self._refuse(before, move, self._objection(turn, move), stop)
        reply = after.push(turn.reply) if turn.reply else None
        following = self.task.turns[len(before.moves) // 2 + 1 :]
        text = following[0].prompt if following else self.task.praise
        return Judgement(move, True, self._worded(text), reply, solves=not following)

    def apply(self, judgement: Judgement) -> None:
        if not judgement.accepted:
            return
        for move in filter(None, (judgement.move, judgement.reply)):
            self._game.push(move)
        self.solved, self._hinted = judgement.solves, False

    def find_hints(self, stop: StopToken | None = None) -> tuple[Hint, Hint]:
        """Both steps of the hint for the present move. Pass them to `take_hint`."""
        game, idea = self.game, self.task.hint
        if self.task.turns:
            move, idea = game.push(self._turn().answers[0]), self._turn().hint
        else:
            move = prospect(game, self._engine, stop).move
        piece = tr("Look at your piece on {square}.").format(
            square=self.voice.square_text(move.origin)
        )
        whole = tr("Play {move}.").format(move=self.voice.move_text(move))
        first = Hint(f"{self._worded(idea)} {piece}".strip(), move.origin)
        return first, Hint(whole, move.origin, move)

    def take_hint(self, hints: tuple[Hint, Hint]) -> Hint:
        """The first step, or the second if the first has been taken for this move."""
        hint = hints[self._hinted]
        self._hinted = True
        self.hints += 1
        return hint

    def _turn(self) -> Turn:
        return self.task.turns[len(self._game.moves) // 2]

    def _worded(self, text: str) -> str:
        return worded(text, self.voice)

    def _objection(self, turn: Turn, move: Move) -> str:
        if text := turn.wrong.get(str(move), turn.otherwise):
            return self._worded(text)
        if turn.claim is Claim.WINS:
            return tr("That lets the win slip.")
        return tr("There is a better move.")

    def _judge_ending(
        self, before: Game, move: Move, after: Game, stop: StopToken | None
    ) -> Judgement:
        defence = None if after.outcome else prospect(after, self._engine, stop)
        if defence:
            after.push(defence.move)
        if after.outcome and after.outcome.winner is self.side:
            return Judgement(move, True, self._worded(self.task.praise), solves=True)
        if defence and defence.is_lost and not after.outcome:
            text = tr("Still winning.")
            if defence.plies:
                text = tr("Still winning. Moves to go with best play: {count}.")
            count = (defence.plies or 0) // 2
            return Judgement(move, True, text.format(count=count), defence.move)
        slow = after.outcome and not after.outcome.winner
        if slow or prospect(before, self._engine, stop).expected <= 0.5:
            text = tr("That runs into a draw by repetition or the 40-move rule.")
            advice = tr("Try another move, or start the position again.")
            return Judgement(move, False, f"{text} {advice}")
        return self._refuse(before, move, tr("That lets the win slip."), stop)

    def _refuse(self, game: Game, move: Move, objection: str, stop: StopToken | None) -> Judgement:
        voice = replace(self.voice, you=self.side)
        shot = shot_allowed(game.position, move, game.captures_optional)
        game.push(move)
        line: tuple[Move, ...] = ()
        shown = ""
        if shot:
            line, shown = shot.line, shot.as_allowed(voice)
        elif not game.outcome:
            found = self._engine.search(game, nodes=_REFUTATION_NODES, stop=stop)
            line = _opening_of(found.line)
            shown = tr("Play could go on {line}.") if line[1:] else tr("Otis would answer {line}.")
            shown = shown.format(line=voice.line(line))
        text = " ".join(filter(None, (objection, shown, tr("Try again."))))
        return Judgement(move, False, text, refutation=line)


def _opening_of(line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Otis's answer, and any exchange that it starts or invites. Later steps would only blur it."""
    end = 1
    while any(move.captured for move in line[end : end + 2]) and end < _MOST_SHOWN:
        end += 1
    return line[:end]
