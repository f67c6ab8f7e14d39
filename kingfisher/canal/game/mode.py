"""Playing a game, and the questions that are asked on the way."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject

from kingfisher.canal.game import new_games
from kingfisher.canal.game.additions import Additions
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.difficulty import level_name
from kingfisher.canal.game.end_card import WayOn, WaysOn
from kingfisher.canal.game.greeting import handicap_in
from kingfisher.canal.game.my_games import game_tags
from kingfisher.canal.game.new_games import GamePlan, given_ballot
from kingfisher.canal.game.panel import GamePanel
from kingfisher.canal.game.reactions.facts import Reaction
from kingfisher.canal.game.reactions.words import remark, remark_aloud
from kingfisher.canal.keepers import keeper_in_full, lock_name
from kingfisher.coach.facts import TimeLeft
from kingfisher.i18n import tr
from kingfisher.narration.clock_words import control_name
from kingfisher.narration.opening_words import short_name
from kingfisher.narration.phrases import all_of, read_as_list, sentences
from kingfisher.play.announcer import Cue
from kingfisher.play.handover import PositionToPlay
from kingfisher.play.seats import Offer
from kingfisher.rules import Side
from kingfisher.ui.dialog import ask
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Host, Mode, Verb

if TYPE_CHECKING:
    from kingfisher.pdn import GameTree


class Playing(Mode):
    controller: GameController

    def __init__(self, game: GameController, stage: Stage, additions: Additions) -> None:
        super().__init__(game, stage)
        self._stage, self._additions = stage, additions
        game.setParent(self)
        stage.window().installEventFilter(self)
        game.seating.offered.connect(self._ask_about_draw)
        game.reactions.spoke.connect(self._speak_for_otis)
        game.time.ran_low.connect(self._warn_of_time)
        self.handlers = {
            Verb.UNDO: Handler(game.undo, lambda: game.can_undo),
            Verb.REDO: Handler(game.redo, lambda: game.can_redo),
            Verb.HINT: Handler(game.hinting.give),
            Verb.PLAY_OUT_HINT: Handler(partial(game.hinting.give, play_out=True)),
            Verb.GO_ON: Handler(self._go_on, lambda: game.paused or self._way_on()),
            Verb.OFFER_DRAW: Handler(game.offer_draw, lambda: not game.game.outcome),
            Verb.RESIGN: Handler(self._ask_about_resigning, lambda: not game.game.outcome),
            Verb.STOP_CLOCKS: Handler(
                game.stop_or_start_clocks, lambda: game.saved.on_the_clock and not game.game.outcome
            ),
        }

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.controller.cover_board(event.type() == QEvent.Type.WindowBlocked)
        return False

    @cached_property
    def panel(self) -> GamePanel:
        again = tr("Play &Again") if self is self._stage.home else tr("&Try It Again")
        ways = WaysOn(again, self.play_again, self.start_game, self._additions.ways_on)
        return GamePanel(self.controller, self._stage, ways)

    def caption(self) -> Caption:
        controller, game = self.controller, self.controller.game
        opponents = " · ".join(filter(None, controller.names.values()))
        narrator = self.announcer.narrator
        if any(pair := controller.saved.pair or ()):
            opponents = all_of(map(narrator.name, Side))
        details = (
            "" if pair or controller.saved.opponent.engine else self._level_name(),
            self._time_control(),
            self._head_start(),
            self._opening_name(),
            tr("Practice game") if controller.saved.is_practice else "",
            tr("Captures optional (house rule)") if game.captures_optional else "",
        )
        detail, status = "\n".join(filter(None, details)), "" if game.outcome else self._status()
        title, reaction = opponents or tr("Two players"), controller.reactions.shown
        face, said = (reaction.face, remark(reaction)) if reaction else (None, "")
        keeper, over = controller.keeper, bool(game.outcome)
        host = Host(keeper.portrait, keeper_in_full(keeper), keeper.value) if keeper else None
        return Caption(title, detail, status, controller.thinking, face, said, over, host=host)

    def tell_time(self) -> None:
        self.controller.tell_time()

    def tree(self) -> "GameTree":
        tree = super().tree()
        tree.tags = game_tags(self.controller.saved, self.controller.signed_names) | tree.tags
        return tree

    def start_game(self, plan: GamePlan) -> None:
        """A practice game leaves that to the person's own."""
        cast("Playing", self._stage.home).start_game(plan)

    def play_again(self) -> None:
        raise NotImplementedError

    def _opening_name(self) -> str:
        if not (ballot := given_ballot(self.controller.saved)):
            return ""
        return short_name(ballot)

    def _level_name(self) -> str:
        keeper = self.controller.keeper
        return lock_name(keeper) if keeper else level_name(self.controller.difficulty.level)

    def _time_control(self) -> str:
        if not (control := self.controller.saved.control):
            return ""
        return control_name(control)

    def _head_start(self) -> str:
        if not (handicap := handicap_in(self.controller.saved)):
            return ""
        forms = tr("Your head start: {count}"), tr("{player}'s head start: {count}")
        return self.announcer.narrator.about(handicap.side.opponent, *forms, count=handicap.count)

    def _go_on(self) -> None:
        if self.controller.paused:
            self.controller.go_on()
        elif way := self._way_on():
            way.take()

    def _way_on(self) -> WayOn | None:
        saved, ways = self.controller.saved, self._additions.ways_on
        return next((way for way in ways if way.leads and way.applies(saved)), None)

    def whereabouts(self) -> str:
        game = self._about(
            tr("You are in a game against {opponent}."), tr("{first} is playing {second}.")
        )
        return sentences(game, read_as_list(self.caption().detail.splitlines()))

    def _about(self, against: str, between: str) -> str:
        name, side = self.announcer.narrator.name, self.controller.saved.lone_person
        if side:
            return against.format(opponent=name(side.opponent))
        return between.format(first=name(Side.BLACK), second=name(Side.WHITE))

    def _status(self) -> str:
        controller, narrator, turn = self.controller, self.announcer.narrator, self.board.game.turn
        if controller.paused:
            return tr("Take it back?")
        if controller.thinking:
            thinker = turn.opponent if turn in controller.saved.people else turn
            return tr("{player} is thinking…").format(player=narrator.name(thinker))
        if self.board.selection.must_jump and turn is narrator.cast.listener:
            return tr("You must jump")
        return narrator.about(turn, tr("Your turn"), tr("{player}'s turn"))

    def _speak_for_otis(self, reaction: Reaction) -> None:
        # It trails the move in the same breath, and R repeats the move alone.
        self._stage.say_aside(remark_aloud(reaction))

    def _warn_of_time(self, left: TimeLeft) -> None:
        """The message line and the board's marks stay as they are: the player is thinking."""
        warning = self.announcer.narrator_aloud.say(left)
        self._stage.sounds.play(Cue.LOW_TIME)
        self._stage.say_aside(warning)

    def _confirm_drop(self, then: Callable[[], object]) -> None:
        if not self.controller.saved.under_way:
            then()
            return
        question = (
            tr("Drop your practice game?")
            if self.controller.saved.is_practice
            else self._about(
                tr("Drop your game against {opponent}? It will not count."),
                tr("Drop the game between {first} and {second}?"),
            )
        )
        ask(
            self._stage,
            tr("Game in Progress"),
            question,
            {tr("&Drop It"): then},
            tr("&Keep Playing"),
        )

    def _ask_about_resigning(self) -> None:
        answers = {tr("&Resign"): self.controller.resign}
        ask(self._stage, tr("Resign"), tr("Give up this game?"), answers, tr("&Keep Playing"))

    def _ask_about_draw(self, offer: Offer) -> None:
        name = self.announcer.narrator.name
        question = tr("{player} offers a draw. Does {other} agree?")
        question = question.format(player=name(offer.by), other=name(offer.by.opponent))
        answers = {tr("&Agree"): partial(offer.answer, True)}
        ask(self._stage, tr("Offer of a Draw"), question, answers, tr("&Play On"))


class SideGame(Playing):
    """A side game from any position. It is saved like the real one, until the player leaves it."""

    def start(self, terms: PositionToPlay) -> None:
        plan = GamePlan(control=terms.control, engine=terms.engine)
        saved = new_games.practice(terms.position, terms.side, terms.captures_optional, plan)
        enter = partial(self._stage.enter, self, partial(self.controller.start, saved))
        if self._stage.mode is self:
            self._confirm_drop(enter)
        else:
            enter()

    def play_again(self) -> None:
        saved, game = self.controller.saved, self.controller.game
        side, rule = saved.people[0], game.captures_optional
        self.start(
            PositionToPlay(game.positions[0], side, rule, saved.control, saved.opponent.engine)
        )

    def leave(self, then: Callable[[], None]) -> None:
        def discard() -> None:
            then()
            self.controller.discard()

        self._confirm_drop(discard)
