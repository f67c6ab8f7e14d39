"""What two logs of acts come to. It depends on the logs alone, so both friends get the same.

An act follows all those that its maker had seen. Of two that crossed, the one by the side on move
goes first, or between games the host's. An act that then makes no sense lapses. Only the side on
move can move, so no move ever lapses.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from kingfisher.canal.friends.acts import (
    Act,
    Answer,
    AskBack,
    AskDraw,
    AskGame,
    Entry,
    Log,
    Play,
    Question,
    Resign,
    Role,
    Say,
)
from kingfisher.rules import Game, Side

MOST_PHRASES = 3  # from each, between moves


class Deed(NamedTuple):
    """An act that took effect."""

    by: Role
    place: int  # in its maker's log
    act: Act
    answers: Question | None = None


class Request(NamedTuple):
    by: Role
    question: Question
    before: Mapping[Role, int]  # how far each log had been read

    @property
    def place(self) -> int:
        return self.before[self.by]


@dataclass
class Sitting:
    """One game."""

    request: Request
    terms: AskGame
    game: Game
    # It was ended by the side not on move, so an act on its way may yet come first.
    ended_out_of_turn: Deed | None = None

    def side_of(self, role: Role) -> Side:
        return self.terms.side if role is self.request.by else self.terms.side.opponent

    def has_moved(self, role: Role) -> bool:
        played = self.game.positions[len(self.terms.opening) : -1]
        return any(position.turn is self.side_of(role) for position in played)


@dataclass
class History:
    read: dict[Role, int]
    sittings: list[Sitting] = field(default_factory=list)
    request: Request | None = None  # There is one at a time.
    deeds: list[Deed] = field(default_factory=list)
    _phrases: list[Role] = field(default_factory=list)
    _over: bool = True

    @classmethod
    def of(cls, logs: Mapping[Role, Log]) -> "History":
        history = cls({role: log.dropped for role, log in logs.items()})
        read = history.read
        while any(read[role] < log.length for role, log in logs.items()):
            for role in (history.leader, history.leader.other):
                entries = logs[role].since(read[role])
                if entries and entries[0].seen <= read[role.other]:
                    with suppress(ValueError):
                        history.apply(role, entries[0])
                    read[role] += 1
                    break
            else:
                raise ValueError("each act waits for the other")
        return history

    @property
    def playing(self) -> Sitting | None:
        return None if self._over else self.sittings[-1]

    @property
    def leader(self) -> Role:
        now = self.playing
        return Role.GUEST if now and now.side_of(Role.GUEST) is now.game.turn else Role.HOST

    def allows(self, by: Role, act: Act) -> bool:
        """But for whether a move, or a game's start, is legal."""
        now, request = self.playing, self.request
        match act:
            case Play():
                return bool(now and by is self.leader)
            case Resign():
                return bool(now)
            case Say():
                return self._phrases.count(by) < MOST_PHRASES
            case AskGame():
                return not (now or request)
            case AskDraw():
                return bool(now and not request)
            case AskBack():
                return bool(now and not request and now.has_moved(by))
            case Answer():
                return bool(request and request.by is not by)

    def apply(self, by: Role, entry: Entry) -> None:
        """Raises ValueError, and changes nothing, if the act makes no sense now."""
        act, request, now, in_turn = entry.act, self.request, self.playing, by is self.leader
        if not self.allows(by, act):
            raise ValueError("not now")
        answered = None
        match act:
            case Play(move) if now:
                now.game.push(move)
                self._phrases.clear()
                if request and not (request.by is by and request.question == AskDraw()):
                    self.request = None  # Only a draw can be offered along with a move.
            case Resign() if now:
                now.game.resign(now.side_of(by))
            case Say():
                self._phrases.append(by)
            case AskGame() | AskDraw() | AskBack():
                if isinstance(act, AskGame):
                    act.game()
                self.request = Request(by, act, dict(self.read))
            case Answer(yes) if request:
                if entry.seen <= request.place:
                    raise ValueError("the answer to an earlier question")
                self.request, answered = None, request.question
                if yes:
                    self._grant(request)
        self.deeds.append(deed := Deed(by, self.read[by], act, answered))
        if now and now.game.outcome:
            now.ended_out_of_turn = None if in_turn else deed
            self.request, self._over = None, True
            self._phrases.clear()

    def _grant(self, request: Request) -> None:
        if isinstance(terms := request.question, AskGame):
            self.sittings.append(Sitting(request, terms, terms.game()))
            self._over = False
            self._phrases.clear()
        elif request.question == AskDraw():
            self.sittings[-1].game.agree_draw()
        else:
            sitting = self.sittings[-1]
            sitting.game.undo()
            if sitting.game.turn is not sitting.side_of(request.by):
                sitting.game.undo()
