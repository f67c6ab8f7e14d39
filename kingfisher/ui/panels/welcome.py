"""Beside a person's first board: three ways to begin. Making a move is a fourth."""

from collections.abc import Callable

from kingfisher.i18n import tr
from kingfisher.ui.widgets import Button, Card, Heading

PICTURE_SIZE = 56

Act = Callable[[], object]


class Welcome(Card):
    def __init__(self, play_otis: Act, play_two: Act, learn: Act) -> None:
        super().__init__(Heading(tr("Welcome!"), scale=1.35))
        for text, art, act, look in (
            (tr("Play &Otis"), "otis", play_otis, "primary"),
            (tr("T&wo Players"), "two-players", play_two, ""),
            (tr("Le&arn"), "learn", learn, ""),
        ):
            button = Button(text, act, look)
            button.setProperty("pictured", True)
            button.set_picture(art, PICTURE_SIZE)
            self.column.addWidget(button)
