"""One side's drill of a repertoire: what to ask next, and what an answer leads to."""

from collections.abc import Callable
from datetime import date

from kingfisher.desk.practice.facts import RoundOver, Tally
from kingfisher.desk.practice.memory import Memory, after_asking
from kingfisher.desk.practice.repertoire import Repertoire, Step
from kingfisher.rules import Move, Position, Side

ROUND = 20  # new moves at a time
_LOOKAHEAD = 8  # plies. A line is left when nothing is to be asked so near.


class Drill:
    """It works in rounds, line by line, and keeps `memories` up to date."""

    def __init__(
        self,
        lines: Repertoire,
        side: Side,
        memories: dict[str, Memory],
        today: Callable[[], date] = date.today,
    ) -> None:
        self.lines, self.side, self._memories, self._today = lines, side, memories, today
        self._led_by = dict(lines.walk(side))
        self._keys = {
            step: step.key
            for step in self._led_by
            if step.position.turn is side
            and step not in lines.balloted
            and step.position.legal_moves(lines.captures_optional)[1:]
        }
        self._asked = set[Step]()

    @property
    def tally(self) -> Tally:
        known, today = self._known(), self._today()
        due = sum(memory.due <= today for memory in known.values())
        return Tally(self.side, len(self._keys), due, len(self._keys) - len(known))

    @property
    def left(self) -> int:
        return len({*self._waiting, *self._again})

    @property
    def summary(self) -> RoundOver:
        next_due = min(memory.due for memory in self._known().values())
        days = (next_due - self._today()).days
        return RoundOver(len(self._round - self._missed), len(self._round), self.tally.new, days)

    @property
    def answers(self) -> list[Move]:
        return list(self.lines.onward(self.game.position, self.side))

    @property
    def wanted(self) -> list[Move]:
        """The answers that are being asked for, then those that lead to one. None ends the line."""
        if self.game.turn is not self.side:
            return []
        asked = [move for move in self.answers if Step(self.game.position, move) in self._waiting]
        return list(dict.fromkeys([*asked, *self._leading_on()]))

    def begin_round(self) -> None:
        """All that is due, and some new moves. With neither, those that are due soonest."""
        known, today = self._known(), self._today()
        chosen = {step for step, memory in known.items() if memory.due <= today}
        chosen.update([step for step in self._keys if step not in known][:ROUND])
        if not chosen:
            if self._asked >= known.keys():
                self._asked.clear()
            fresh = [step for step in known if step not in self._asked]
            chosen.update(sorted(fresh, key=lambda step: known[step].due)[:ROUND])
        self._asked |= chosen
        self._round, self._missed = chosen, set[Step]()
        self._waiting, self._again = [step for step in self._keys if step in chosen], list[Step]()
        self.begin_line()

    def begin_line(self) -> None:
        """The moves up to its first question are made."""
        if not self._waiting:
            self._waiting, self._again = self._again, []
        route = [self._waiting[0]]
        while before := self._led_by[route[-1]]:
            route.append(before)
        self.game = self.lines.game(route[-1].position)
        for step in route[:0:-1]:
            self.game.record(step.move)

    def miss(self) -> Move:
        """The player does not know the move, which is returned. It will be asked for again."""
        step = Step(self.game.position, self.wanted[0])
        if step in self._keys and step not in self._again:
            self._grade(step, recalled=False)
            self._again.append(step)
            self._round.add(step)
            self._missed.add(step)
        return step.move

    def play(self, move: Move) -> Move | None:
        """One of the moves `wanted`. Returns the reply, unless that ends the line."""
        step = Step(self.game.position, move)
        if step in self._waiting:
            self._waiting.remove(step)
            self._grade(step, recalled=True)
        self.game.record(move)
        if reply := next(iter(self._leading_on()), None):
            self.game.record(reply)
        return reply

    def _known(self) -> dict[Step, Memory]:
        memories = self._memories
        return {step: memories[key] for step, key in self._keys.items() if key in memories}

    def _grade(self, step: Step, *, recalled: bool) -> None:
        key = self._keys[step]
        self._memories[key] = after_asking(
            self._memories.get(key), self._today(), recalled=recalled
        )

    def _leading_on(self) -> list[Move]:
        onward = self.lines.onward(self.game.position, self.side)
        return [move for move, after in onward.items() if self._question_is_near(after)]

    def _question_is_near(self, position: Position) -> bool:
        """Without going round in a circle, as kings can."""
        asking = {step.position for step in self._waiting}
        seen, front = set(self.game.positions), {position}
        for _ in range(_LOOKAHEAD):
            front -= seen
            if front & asking:
                return True
            seen |= front
            front = {
                after for each in front for after in self.lines.onward(each, self.side).values()
            }
        return False
