"""Joins a player's friends to the canal: where choosing one leads, and how their news is told."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from kingfisher.canal.friends import words
from kingfisher.canal.friends.acts import Answer, AskGame, Say
from kingfisher.canal.friends.courier import Courier
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.game import FriendGame
from kingfisher.canal.friends.history import Deed
from kingfisher.canal.friends.letters import Letters
from kingfisher.canal.friends.mode import PlayingFriend
from kingfisher.canal.friends.page import FriendsPage
from kingfisher.canal.friends.pairing_dialogs import PairingDialog
from kingfisher.canal.friends.questions import TermsDialog, put_question
from kingfisher.canal.friends.record import Friends, Way
from kingfisher.canal.friends.setting_dialogs import SetUpDialog
from kingfisher.canal.game import feature as game
from kingfisher.canal.game.additions import Tab
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.ui.dialog import tell


class FarAway(QObject):
    def __init__(self, canal: Canal, games: game.Feature, tab: Tab) -> None:
        super().__init__(canal)
        self._canal, self._stage, self._games, self._tab = canal, canal.stage, games, tab
        self.friends = friends = canal.profile.store(Friends)
        self._letters = Letters(friends, Courier(friends, self))
        self.mode: PlayingFriend | None = None
        self._offers: dict[Friend, Callable[[], object]] = {}
        friends.changed.connect(self._drop_what_has_gone)
        friends.news.connect(self._tell_news)
        friends.answered.connect(self._tell_answered)
        friends.fell_out_of_step.connect(self._tell_out_of_step)
        for friend in friends.everyone if self.is_on else ():
            if friend.secret and not friend.confirmed:
                self._tell_answered(friend)
            elif friend.unshown:
                self._tell_news(friend, friend.unshown)

    @property
    def is_on(self) -> bool:
        return self.friends.way is not Way.OFF

    def make_page(self) -> FriendsPage:
        person = self._canal.profile.person
        return FriendsPage(self._stage, self._letters, person, self.visit, self.set_up)

    def set_up(self, over: QWidget) -> None:
        dialog = SetUpDialog(over, self.friends)
        dialog.accepted.connect(partial(self._list_afresh, over))
        dialog.open()

    def visit(self, friend: Friend, over: QWidget) -> None:
        """Whatever comes next with them."""
        self._withdraw_offer(friend)
        history, sides = friend.logs.history, self._stage.preferences.theme.side_names
        if friend.has_run_out:
            advice = tr("The code has run out. Remove it, and make a new one.")
            tell(over, tr("A New Friend"), advice)
        elif not friend.confirmed:
            dialog = PairingDialog(over, self._stage, self._letters, friend)
            dialog.accepted.connect(partial(self._welcome, friend))
            dialog.open()
        elif history.playing or friend.has_unseen_ending:
            self._show_game(friend, over)
        elif friend.question:
            put_question(over, friend, sides, partial(self._answer, friend, over))
        elif history.request:
            waiting = words.standing(friend), self._letters.delivery(friend)
            tell(over, tr("Ask for a Game"), sentences(*waiting))
        else:
            TermsDialog(over, self._stage, friend, partial(self._ask, friend, over)).open()
        if not history.playing:
            self.friends.note_shown(friend)

    def _list_afresh(self, over: QWidget) -> None:
        _close_dialog_of(over)
        self._games.home.choose_game(True, self._tab)

    def _welcome(self, friend: Friend) -> None:
        self._withdraw_offer(friend)
        text = tr("{name} is your friend now.").format(name=friend.name)
        by_post = tr("Send them your letter.") if self.friends.way is Way.POST else ""
        self._stage.say(sentences(text, by_post))
        if friend.unshown:
            self._tell_news(friend, friend.unshown)

    def _ask(self, friend: Friend, over: QWidget, terms: AskGame) -> None:
        if friend.allows(terms):
            self.friends.act(friend, terms)
            self._stage.say(words.asking(friend, terms))
        else:
            self.visit(friend, over)  # They have asked meanwhile.

    def _answer(self, friend: Friend, over: QWidget, yes: bool) -> None:
        self.friends.act(friend, Answer(yes))
        if yes:
            self._show_game(friend, over)

    def _show_game(self, friend: Friend, over: QWidget) -> None:
        _close_dialog_of(over)
        if not self.mode:
            played = FriendGame(friend, self.friends, self._canal.profile, self._canal.engines)
            self.mode = PlayingFriend(played, self._letters, self._stage, self._games.additions)
        mode = self.mode
        prepare = partial(setattr, mode.controller, "friend", friend)
        self._stage.enter(mode, prepare, lambda: mode.tell(friend.unshown))

    def _mode_with(self, friend: Friend) -> PlayingFriend | None:
        mode = self.mode
        return mode if mode and mode is self._stage.mode and mode.friend is friend else None

    def _tell_news(self, friend: Friend, deeds: list[Deed]) -> None:
        if mode := self._mode_with(friend):
            mode.hear(deeds)
        else:
            acts = [deed for deed in deeds if not isinstance(deed.act, Say)][-2:]
            phrases = [deed for deed in deeds if isinstance(deed.act, Say)][-1:]
            self._offer(friend, sentences(*(words.told(friend, it) for it in acts + phrases)))

    def _tell_answered(self, friend: Friend) -> None:
        self._offer(friend, words.introduced(friend))

    def _tell_out_of_step(self, friend: Friend) -> None:
        self._stage.show_notice(words.out_of_step(friend))

    def _offer(self, friend: Friend, text: str) -> None:
        self._withdraw_offer(friend)
        self._offers[friend] = accept = partial(self.visit, friend, self._stage)
        self._stage.offer(text, tr("&Show Me"), accept)
        self._stage.reader.read(text)

    def _withdraw_offer(self, friend: Friend) -> None:
        if accept := self._offers.pop(friend, None):
            self._stage.withdraw_offer(accept)

    def _drop_what_has_gone(self) -> None:
        kept = self.friends.everyone if self.is_on else []
        for friend in self._offers.keys() - kept:
            self._withdraw_offer(friend)
        if self.mode and self.mode is self._stage.mode and self.mode.friend not in kept:
            self._stage.go_home()


def _close_dialog_of(widget: QWidget) -> None:
    if isinstance(dialog := widget.window(), QDialog):
        dialog.reject()
