"""The list of friends, under Together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from kingfisher.canal.animals import art_of
from kingfisher.canal.friends import words
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.letters import Letters
from kingfisher.canal.friends.pairing_dialogs import AddFriendDialog
from kingfisher.canal.friends.record import MOST_FRIENDS, Way
from kingfisher.canal.friends.setting_dialogs import RelaysDialog
from kingfisher.canal.game.additions import OwnPage
from kingfisher.i18n import tr
from kingfisher.narration.phrases import read_as_list, sentences
from kingfisher.storage.roster import Person
from kingfisher.ui.dialog import ask
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, FlowOfButtons, RowList, label, page

PICTURE_SIZE = 48


class FriendsPage(OwnPage):
    def __init__(
        self,
        stage: Stage,
        letters: Letters,
        person: Person,
        visit: Callable[[Friend, QWidget], object],
        set_up: Callable[[QWidget], object],
    ) -> None:
        super().__init__()
        self._stage, self._letters, self._friends = stage, letters, letters.friends
        self._person, self._visit = person, visit
        self._listed: list[Friend] = []
        self.rows, self.note = RowList(tr("Friends")), label()
        self.rows.setIconSize(QSize(PICTURE_SIZE, PICTURE_SIZE))
        self.rows.setProperty("look", "airy")
        self.rows.itemDoubleClicked.connect(self.play)
        self._add = Button(tr("&Add a Friend…"), self._add_friend, art="do-add")
        self._of_one = Button(tr("Re&move…"), self._remove), Button(tr("Copy &Letter"), self._copy)
        paste = Button(tr("Pas&te Letter"), self._paste)
        others = [Button(tr("&Set Up…"), partial(set_up, self))]
        if self._friends.way is Way.RELAYS:
            others.append(Button(tr("&Relays…"), self._edit_relays))
        buttons = FlowOfButtons(self._add, *self._of_one, paste, *others)
        page(self, self.rows, self.note, buttons)
        self._friends.changed.connect(self._refresh)
        letters.courier.health_changed.connect(self._refresh)
        self._refresh()

    @property
    def _chosen(self) -> Friend:
        return self._listed[self.rows.currentRow()]

    def take_focus(self) -> None:
        (self.rows if self._listed else self._add).setFocus()

    def play(self) -> None:
        if self._listed:
            self._visit(self._chosen, self)
        else:
            self._add_friend()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:  # News may have come between two dialogs.
            self._stage.speaker.catch_up()
        return super().event(event)

    def _refresh(self) -> None:
        if self._listed != self._friends.everyone:
            is_first, self._listed = not self._listed, list(self._friends.everyone)
            self.rows.clear()
            self.rows.addItems([""] * len(self._listed))
            due = (row for row, friend in enumerate(self._listed) if friend.awaits_player)
            self.rows.setCurrentRow(next(due, 0) if is_first else len(self._listed) - 1)
        for row, friend in enumerate(self._listed):
            self._fill(self.rows.item(row), friend)
        for button in self._of_one:
            button.setEnabled(bool(self._listed))

    def _fill(self, item: QListWidgetItem, friend: Friend) -> None:
        is_out = friend in self._friends.out_of_step
        delivery = self._letters.delivery(friend) if is_out or not friend.awaits_player else ""
        lines = words.title_of(friend), sentences(words.standing(friend), delivery)
        item.setText("\n".join(lines))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, read_as_list(lines))
        item.setIcon(icon(art_of(friend.animal) if friend.confirmed else "far-away"))

    def _add_friend(self) -> None:
        if len(self._listed) < MOST_FRIENDS:
            name = self._person.name
            AddFriendDialog(self, self._friends, name, self._begin_with).open()
        else:
            full = tr("A player can have {count} friends. Remove one first.")
            self._report(full.format(count=MOST_FRIENDS))

    def _begin_with(self, friend: Friend) -> None:
        self.rows.setFocus()
        self._visit(friend, self)

    def _remove(self) -> None:
        friend = self._chosen
        question = tr(
            "Remove {name}? An unfinished game is dropped, and finished ones stay in My Games. To "
            "play again you would need a new code."
        ).format(name=friend.name)
        if not friend.confirmed:
            question = tr("Throw this code away?")
        answers = {tr("&Remove"): partial(self._friends.remove, friend)}
        ask(self, tr("Remove a Friend"), question, answers, tr("&Cancel"))

    def _copy(self) -> None:
        self._letters.copy(self._chosen, self._report)

    def _paste(self) -> None:
        self.note.clear()
        self._letters.paste(self._report)

    def _edit_relays(self) -> None:
        RelaysDialog(self, self._stage, self._friends).open()

    def _report(self, text: str) -> None:
        self.note.setText(text)
        self._stage.speaker.say(text)
