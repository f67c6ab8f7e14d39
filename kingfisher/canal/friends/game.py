"""A game with a friend, on the board. Their logs are the truth, and the live game follows them."""

from collections.abc import Callable

from kingfisher.canal.friends import acts
from kingfisher.canal.friends.books import as_saved, game_id, pair_in
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.history import Sitting
from kingfisher.canal.friends.record import Friends
from kingfisher.canal.friends.words import ScoreWithFriend
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.greeting import greeting
from kingfisher.coach import facts
from kingfisher.coach.facts import Remark
from kingfisher.play.engines import Engines
from kingfisher.play.seats import Offer, Request, TakenBack
from kingfisher.players.player import Reply
from kingfisher.rules import Move, Side
from kingfisher.rules.acts import Act
from kingfisher.storage.preferences import Preferences
from kingfisher.storage.profile import Profile


class FriendSeat:
    """It sends on what it hears, and answers `request` whenever a letter brings the move."""

    at_the_board = False

    def __init__(self, name: str, send: Callable[[acts.Act], object]) -> None:
        self.name, self._send = name, send
        self.request: Request | None = None
        self._brought: Move | None = None

    def bring(self, move: Move) -> None:
        assert self.request
        self._brought = move
        self.request.answer(Reply(move, 0))

    def ask(self, request: Request) -> None:
        self.request = request

    def consider(self, offer: Offer) -> None:
        """The answer comes as an act of the friend's, perhaps after a restart."""
        self._send(acts.AskDraw())

    def withdraw(self) -> None:
        self.request = None

    def hear(self, act: Act | TakenBack) -> None:
        brought, self._brought = self._brought, None
        if isinstance(act, Move) and act != brought:
            self._send(acts.Play(str(act)))


class FriendGame(GameController):
    """The latest game with one friend."""

    def __init__(
        self, friend: Friend, friends: Friends, profile: Profile, engines: Engines
    ) -> None:
        self.friend, self._friends, self._profile = friend, friends, profile
        self._seat = FriendSeat(friend.name, lambda act: friends.act(self.friend, act))
        super().__init__(as_saved(friend, self.sitting, self._seat), profile, None, engines)

    @property
    def sitting(self) -> Sitting:
        return self.friend.logs.history.sittings[-1]

    @property
    def side(self) -> Side:
        return self.sitting.side_of(self.friend.role)

    @property
    def running_score(self) -> ScoreWithFriend:
        pair = pair_in(self._profile, self.friend, self.sitting)
        return ScoreWithFriend(*self._profile.roster.scores.tally(pair))

    def activate(self) -> None:
        self._active = True
        self._reopen()
        opening, *told = greeting(self.saved, self.time)
        if opening is Remark.NEW_GAME and not self.game.outcome:  # It is seldom as it was left.
            told.insert(0, opening)
        theirs = not self.game.outcome and self.game.turn is not self.side
        self._carry_on(*told, facts.ToMove(self.game.turn) if theirs else None)

    def act(self, act: acts.Act) -> None:
        self._friends.act(self.friend, act)
        self.follow()

    def resign(self) -> None:
        if self.friend.allows(acts.Resign()):  # The game may have ended behind the question.
            self.act(acts.Resign())

    def follow(self) -> None:
        """Bring the board up to date, and tell what has changed on it."""
        if game_id(self.friend, self.sitting) != self.saved.id:
            self.activate()
            return
        true, shown = self.sitting.game, self.game.moves
        if self._seat.request and true.moves and true.moves[:-1] == shown:
            self._seat.bring(true.moves[-1])
        elif true.moves != shown or self.game.outcome not in (None, true.outcome):
            self._jump_from(shown)
        if true.outcome and not self.game.outcome:
            self._declare(true.outcome)

    def _jump_from(self, shown: list[Move]) -> None:
        """After a move is taken back, or acts have crossed."""
        self._reopen()
        game = self.game
        if gone := shown[len(game.moves) :] if shown[: len(game.moves)] == game.moves else []:
            self._carry_on(facts.TookBack(game.turn, gone), facts.ToMove(game.turn))
        else:
            last = facts.PlayedLast(game.turn.opponent, game.moves[-1:]) if game.moves else None
            self._carry_on(last, None if game.outcome else facts.ToMove(game.turn))

    def _reopen(self) -> None:
        self._live.hold()
        self._seat.name = self.friend.name
        self._open(as_saved(self.friend, self.sitting, self._seat))

    def _follow_preferences(self, before: Preferences) -> None:
        """The terms are those that the two agreed."""
