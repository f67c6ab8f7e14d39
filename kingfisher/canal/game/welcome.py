"""Beside a person's first board: the ways to begin. Making a move is another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kingfisher.i18n import tr
from kingfisher.ui.widgets import Button, Card, Heading

PICTURE_SIZE = 56


class WayIn(NamedTuple):
    """A button of the welcome."""

    text: str
    art: str
    take: Callable[[], object]


class Welcome(Card):
    def __init__(self, ways: Sequence[WayIn]) -> None:
        super().__init__(Heading(tr("Welcome!"), scale=1.35))
        for way in ways:
            button = Button(way.text, way.take, "primary" if way is ways[0] else "")
            button.setProperty("pictured", True)
            button.set_picture(way.art, PICTURE_SIZE)
            self.column.addWidget(button)
