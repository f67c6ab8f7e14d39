"""Making a friend: the code, and then saying yes to whoever answers it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from kingfisher.canal.animals import art_of
from kingfisher.canal.friends import words
from kingfisher.canal.friends.acts import Role
from kingfisher.canal.friends.codes import LONGEST_TYPED, new_code, read_code
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.letters import Letters
from kingfisher.canal.friends.record import Friends, Way
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.storage.roster import LONGEST_NAME, tidy_name
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import (
    Button,
    Choice,
    FlowOfButtons,
    Heading,
    Scroller,
    label,
    label_for,
    page,
)

PICTURE_SIZE = 96


class AddFriendDialog(Dialog):
    size_in_lines = QSize(26, 0)

    def __init__(
        self, over: QWidget, friends: Friends, own_name: str, begun: Callable[[Friend], object]
    ) -> None:
        super().__init__(over, tr("Add a Friend"))
        self._friends, self._code = friends, ""
        self.name = QLineEdit(own_name, maxLength=LONGEST_NAME)
        ways = {Role.HOST: tr("Make a code for my friend"), Role.GUEST: tr("Type my friend's code")}
        self.role = Choice(tr("&One of you makes a code"), ways, Role.HOST)
        self.code = QLineEdit(maxLength=LONGEST_TYPED)
        self.code.textEdited.connect(lambda: self.role.choose(Role.GUEST))
        name = label_for(tr("Your &name, for your friend to see:"), self.name)
        code, contents = label_for(tr("Their six &words:"), self.code), QWidget()
        page(contents, name, self.name, self.role, code, self.code).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&Go On"), tr("&Cancel"), art="do-go-on")
        self.accepted.connect(
            lambda: begun(friends.begin(self._code, self.role.chosen, tidy_name(self.name.text())))
        )
        self.name.setFocus()

    def accept(self) -> None:
        try:
            self.name.setFocus()
            if not tidy_name(self.name.text()):
                raise ValueError(tr("Type the name that your friend knows you by."))
            self._code = new_code() if self.role.chosen is Role.HOST else self._typed_code()
        except ValueError as cause:
            tell(self, self.windowTitle(), str(cause))
        else:
            super().accept()

    def _typed_code(self) -> str:
        self.code.setFocus()
        code = read_code(self.code.text())
        if any(each.pairing and each.pairing.code == code for each in self._friends.everyone):
            raise ValueError(tr("That code is in use here already. Your friend must type it."))
        return code


class PairingDialog(Dialog):
    """It shows the code until that is answered, and then who has answered."""

    size_in_lines = QSize(28, 22)

    def __init__(self, over: QWidget, stage: Stage, letters: Letters, friend: Friend) -> None:
        super().__init__(over, tr("A New Friend"))
        assert friend.pairing
        self._stage, self._letters, self._friend = stage, letters, friend
        self.code = TextBox()
        self.code.setPlainText(friend.pairing.code)
        self.code.setReadOnly(True)
        self.code.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.code.setFixedHeight(4 * self.fontMetrics().height())
        self.advice, self.note, self.who = label(), label(look="quiet"), Heading(scale=1.2)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._waiting = [
            label_for(tr("The c&ode:"), self.code),
            self.code,
            Button(tr("Copy the Co&de"), self._copy_code),
        ]
        self._yes = Button(tr("&Yes, That Is My Friend"), self.accept, "primary")
        self._answers = FlowOfButtons(self._yes, Button(tr("&No"), self._refuse))
        post = FlowOfButtons(
            Button(tr("Copy &Letter"), lambda: letters.copy(friend, self._report)),
            Button(tr("Pas&te Letter"), lambda: letters.paste(self._report)),
        )
        parts = self._picture, self.who, self.advice, *self._waiting, self._answers, post, self.note
        page(contents := QWidget(), *parts).addStretch()
        self.column.addWidget(Scroller(contents))
        self._close = self.finish()
        self.accepted.connect(lambda: letters.friends.confirm(friend))
        letters.friends.answered.connect(self._refresh)
        letters.courier.health_changed.connect(self._show_trouble)
        self._refresh()
        self._show_trouble()
        (self._close if friend.secret else self.code).setFocus()

    def _refresh(self) -> None:
        friend, answered = self._friend, bool(self._friend.secret)
        self.advice.setText(self._advice())
        self.code.setAccessibleDescription(self.advice.text())
        if answered:
            self.who.setText(words.introduced(friend))
            self._picture.setPixmap(icon(art_of(friend.animal), size=192).pixmap(PICTURE_SIZE))
            self._yes.setAccessibleDescription(self.who.text())
            self._close.setFocus()  # A key that was on its way must not say yes.
            self.note.clear()
        for part in (self._picture, self.who, self._answers):
            part.setVisible(answered)
        for widget in self._waiting:
            widget.setVisible(not answered)

    def _advice(self) -> str:
        if self._friend.secret:
            return tr("Is this your friend? Say no if you are not sure, and make a new code.")
        if self._friend.role is Role.HOST:
            first = tr("Read out or send these words to your friend alone. They last a week.")
        else:
            first = tr("Waiting for your friend's Kingfisher to answer.")
        if self._letters.friends.way is Way.POST:
            return sentences(first, tr("Send them your letter, and paste theirs."))
        return sentences(first, tr("You can close this, and the answer will still come."))

    def _show_trouble(self) -> None:
        if self._letters.friends.way is Way.RELAYS:
            self.note.setText(words.relay_trouble(self._letters.courier.health))

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.code.toPlainText())
        self._report(tr("The code is copied."))

    def _refuse(self) -> None:
        self._letters.friends.remove(self._friend)
        self.reject()

    def _report(self, text: str) -> None:
        self.note.setText(text)
        self._stage.speaker.say(text)
