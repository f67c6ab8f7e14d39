"""Playing a friend: the game's usual panel and verbs, with questions in place of Undo."""

from functools import cached_property, partial

from PySide6.QtCore import QTimer

from kingfisher.canal.animals import art_of
from kingfisher.canal.friends import words
from kingfisher.canal.friends.acts import (
    Answer,
    AskBack,
    AskDraw,
    AskGame,
    Phrase,
    Play,
    Question,
    Say,
)
from kingfisher.canal.friends.friend import Delivery, Friend
from kingfisher.canal.friends.game import FriendGame
from kingfisher.canal.friends.history import Deed
from kingfisher.canal.friends.letters import Letters
from kingfisher.canal.friends.panel import FriendCard, QuestionCard
from kingfisher.canal.friends.questions import put_question
from kingfisher.canal.game.additions import Additions
from kingfisher.canal.game.end_card import WaysOn
from kingfisher.canal.game.mode import Playing
from kingfisher.canal.game.panel import GamePanel
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Host, Verb

LATE_MILLISECONDS = 12_000  # A listener is told of an act that has not gone by then.


class PlayingFriend(Playing):
    controller: FriendGame

    def __init__(
        self, game: FriendGame, letters: Letters, stage: Stage, additions: Additions
    ) -> None:
        super().__init__(game, stage, additions)
        self._letters, self._friends = letters, letters.friends
        self.question = QuestionCard(self._answer)
        self.card = FriendCard(self._say, self._copy, partial(letters.paste, stage.say))
        self._late = QTimer(self, singleShot=True, interval=LATE_MILLISECONDS)
        self._late.timeout.connect(self._tell_if_late)
        self._acts = game.friend.logs.mine.length
        for signal in (self._friends.changed, letters.courier.health_changed, stage.entered):
            signal.connect(self._refresh)
        self.handlers = {
            Verb.UNDO: Handler(self._undo, lambda: self._is_mid_jump() or self._may(AskBack())),
            Verb.OFFER_DRAW: Handler(self._offer_draw, lambda: self._may(AskDraw())),
            Verb.RESIGN: self.handlers[Verb.RESIGN],
            Verb.GO_ON: Handler(self._put_question, lambda: self.friend.question),
        }

    @property
    def friend(self) -> Friend:
        return self.controller.friend

    @cached_property
    def panel(self) -> GamePanel:
        ways = WaysOn(tr("Play &Again"), self.play_again, self.start_game, self._additions.ways_on)
        panel = GamePanel(self.controller, self._stage, ways)
        panel.add_cards(self.question, self.card)
        return panel

    def caption(self) -> Caption:
        return (
            super().caption()._replace(host=Host(art_of(self.friend.animal), self.friend.name, ""))
        )

    def whereabouts(self) -> str:
        asked = self.question.text.text()
        return sentences(super().whereabouts(), asked, self.card.delivery.text())

    def may_be_studied(self) -> bool:
        return bool(self.controller.game.outcome)

    def play_again(self) -> None:
        if self.friend.question:
            self._put_question()
        elif request := self.friend.logs.history.request:
            self._stage.say(words.asking(self.friend, request.question))
        else:
            self._ask(self.controller.sitting.terms.rematch(self.controller.side))

    def hear(self, deeds: list[Deed]) -> None:
        self._stage.reader.hush()  # Or Read to me would add to the last message, and say it again.
        self.controller.follow()
        self.tell(deeds)

    def tell(self, deeds: list[Deed]) -> None:
        """The board has told of moves and endings. The rest follows them."""
        phrases = [words.told(self.friend, it) for it in deeds if isinstance(it.act, Say)]
        answers = [
            words.told(self.friend, it)
            for it in deeds
            if it.answers and not (isinstance(it.answers, AskGame) and it.act == Answer(True))
        ]
        question = ""
        if self.friend.question and any(deed.act is self.friend.question for deed in deeds):
            question = sentences(self._question_text(), self._how_to_answer())
        if text := sentences(*answers[-1:], *phrases, question):
            self._stage.speaker.say(text)
            self._stage.reader.add(text)
        self._friends.note_shown(self.friend)

    def _level_name(self) -> str:
        score = self.controller.running_score
        has_score = score.black or score.white or score.drawn
        return self.announcer.narrator.say(score) if has_score else tr("Far away")

    def _may(self, question: Question) -> bool:
        return self.friend.allows(question)

    def _is_mid_jump(self) -> bool:
        return self.board.selection.mid_jump

    def _undo(self) -> None:
        if self._is_mid_jump():
            self.board.cancel()
        else:
            self._ask(AskBack())

    def _offer_draw(self) -> None:
        self.controller.offer_draw()
        self._stage.say(words.asking(self.friend, AskDraw()))

    def _ask(self, question: Question) -> None:
        self.controller.act(question)
        self._stage.say(words.asking(self.friend, question))

    def _put_question(self) -> None:
        put_question(self._stage, self.friend, self._stage.narrator.sides, self._answer)

    def _answer(self, yes: bool) -> None:
        self.controller.act(Answer(yes))
        if not yes:
            self._stage.say(tr("You have said no."))

    def _say(self, phrase: Phrase) -> None:
        if self.friend.allows(Say(phrase)):
            self.controller.act(Say(phrase))
            self._stage.say(tr("You say: {words}").format(words=words.phrase_text(phrase)))
        else:
            self._stage.refuse(tr("You can say more after the next move."))

    def _copy(self) -> None:
        self._letters.copy(self.friend, self._stage.say)

    def _how_to_answer(self) -> str:
        return tr("Answer with {G}.").format_map(self._stage.settings.keys)

    def _question_text(self) -> str:
        friend, history = self.friend, self.friend.logs.history
        if friend.question:
            return words.asked_in_full(friend, friend.question, self._stage.narrator.sides)
        if history.request:
            return words.asking(friend, history.request.question)
        last = next((it for it in reversed(history.deeds) if not isinstance(it.act, Say)), None)
        refused = last and last.by is not friend.role and last.act == Answer(False)
        return words.told(friend, last) if last and refused else ""

    def _latest_phrase(self) -> Deed | None:
        """It stays until the player has moved."""
        for deed in reversed(self.friend.logs.history.deeds):
            theirs = deed.by is not self.friend.role
            if theirs and isinstance(deed.act, Say):
                return deed
            if not theirs and isinstance(deed.act, Play):
                break
        return None

    def _refresh(self) -> None:
        if self._stage.mode is not self:
            return
        friend, said = self.friend, self._latest_phrase()
        self.question.show_text(self._question_text(), to_answer=bool(friend.question))
        if said and isinstance(said.act, Say):
            self.card.show_phrase(said.act.phrase, words.told(friend, said))
        else:
            self.card.show_phrase(None, "")
        self.card.delivery.setText(self._letters.delivery(friend))
        if self._acts != friend.logs.mine.length:
            self._acts = friend.logs.mine.length
            self._late.start()
        self._stage.updated.emit()

    def _tell_if_late(self) -> None:
        if self._stage.mode is self and self.friend.delivery is Delivery.WAITING:
            self._stage.say_aside(self.card.delivery.text())
