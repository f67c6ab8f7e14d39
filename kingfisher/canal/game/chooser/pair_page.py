"""Who the two people are, and how their score stands."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from kingfisher.canal.animals import art_of, button_text
from kingfisher.canal.game.chooser.head_start import HeadStart
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.facts import RunningScore
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.rules import Side
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import LONGEST_NAME, Person, tidy_name
from kingfisher.storage.scores import same_name
from kingfisher.ui.dialog import ask
from kingfisher.ui.drawing import icon
from kingfisher.ui.widgets import Button, Choice, FlowOfButtons, label, page

PICTURE_SIZE = 40
GUEST = ""


class _Who(Choice[str]):
    """Somebody from the roster, or a name that is typed."""

    def __init__(self, title: str, people: list[Person]) -> None:
        options = {person.label: button_text(person) for person in people}
        super().__init__(title, options | {GUEST: tr("Someone else")}, GUEST, columns=2)
        for person in people:
            self.buttons[person.label].setIcon(icon(art_of(person.picture)))
            self.buttons[person.label].setIconSize(QSize(PICTURE_SIZE, PICTURE_SIZE))
        self.typed = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Type a name"))
        self.typed.setAccessibleName(tr("Name"))
        self.grid.addWidget(self.typed, self.grid.rowCount(), 0, 1, 2)
        if not people:
            self.buttons[GUEST].hide()
        self.typed.textEdited.connect(lambda: self.choose(GUEST))
        self.typed.textChanged.connect(self.changed)

    @property
    def name(self) -> str:
        typed = tidy_name(self.typed.text())
        return self.chosen or self._known(typed) or typed

    def set_name(self, name: str) -> None:
        self.choose(self._known(name))
        self.typed.setText("" if self.chosen else name)

    def take_focus(self) -> None:
        (self.buttons[self.chosen] if self.chosen else self.typed).setFocus()

    def _known(self, name: str) -> str:
        return next((known for known in self.buttons if same_name(known, name)), GUEST)


class PairPage(QWidget):
    def __init__(self, profile: Profile, game: GameController, last: GamePlan) -> None:
        super().__init__()
        self._scores, self._game = profile.roster.scores, game
        self._sides = profile.settings.preferences.theme.side_names
        people = profile.roster.people
        people = people if len(people) > 1 or profile.person.name else []
        black, white = (self._sides.of(side)[0] for side in Side)
        self.first = _Who(tr("&First to move: {side}").format(side=black), people)
        self.second = _Who(tr("&Second: {side}").format(side=white), people)
        self.head_start = HeadStart(last.head_start)
        self.score = label()
        self._reset = Button(tr("&Reset the Score"), self._reset_score)
        buttons = FlowOfButtons(Button(tr("Sw&ap Sides"), self._swap), self._reset)
        page(self, self.first, self.second, self.head_start, self.score, buttons).addStretch()
        likely = sorted(people, key=lambda person: person is not profile.person)
        names = last.pair or [*(person.label for person in likely), GUEST, GUEST]
        for who, name in zip((self.first, self.second), names, strict=False):
            who.set_name(name)
            who.changed.connect(self._refresh)
        self._refresh()

    @property
    def _pair(self) -> tuple[str, str]:
        return self.first.name, self.second.name

    @property
    def _narrator(self) -> Narrator:
        return Narrator(Cast(dict(zip(Side, self._pair, strict=True))), sides=self._sides)

    def take_focus(self) -> None:
        self.first.take_focus()

    def plan(self) -> GamePlan:
        return GamePlan(pair=self._pair, head_start=self.head_start.value)

    def problem(self) -> str:
        first, second = map(self._narrator.name, Side)
        problem = tr("Both players are called {name}. Change one of the names.")
        return problem.format(name=first) * same_name(first, second)

    def _refresh(self) -> None:
        tally = self._scores.tally(self._pair)
        self.head_start.introduce(self._narrator)
        self.score.setText(self._narrator.say(RunningScore(*tally)) * any(tally))
        self._reset.setAccessibleDescription(self.score.text())
        self._reset.setVisible(any(tally))

    def _swap(self) -> None:
        first, second = self._pair
        self.first.set_name(second)
        self.second.set_name(first)
        self.head_start.choose(-self.head_start.chosen)
        self.take_focus()

    def _reset_score(self) -> None:
        def reset() -> None:
            self._game.reset_score(self._pair)
            self._refresh()

        question = tr("Start the score again from nothing?")
        ask(self, tr("Reset the Score"), question, {tr("&Reset"): reset}, tr("&Cancel"))
