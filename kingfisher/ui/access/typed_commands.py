"""What the move box takes: a word of its own, any menu item by its letter or name, or a move."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.narration.key_names import as_on_the_keyboard
from kingfisher.narration.typed_back import as_written
from kingfisher.ui.commands import choose, commands_in
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import plain_name


class TypedCommands(QObject):
    def __init__(self, stage: Stage, menus: Sequence[QMenu]) -> None:
        super().__init__(stage)
        self._stage, self._menus = stage, menus
        self._words: dict[str, Callable[[], object]] = {tr("help", "a typed word"): self.tell_help}
        self._phrases: dict[str, Callable[[str], object]] = {}
        stage.typed.connect(self._take)

    def add_word(self, word: str, run: Callable[[], object]) -> None:
        self._words[word] = run

    def add_phrase(self, word: str, run: Callable[[str], object]) -> None:
        """`run` gets whatever is typed after the word."""
        self._phrases[word] = run

    def tell_help(self) -> None:
        told = tr(
            "Type a move, such as 11 to 15, or one of these: repeat, more, board, moves, score, "
            "last, where, history, mine, theirs, kings, row 3, diagonals, time, go 18, go last. "
            "Any letter key works here with Enter, and so does a menu item's name, such as undo "
            "or new game."
        )
        self._stage.announcer.answer(preface=told)

    def _take(self, text: str) -> None:
        text = as_written(text)
        typed = text.casefold()
        items = commands_in(menu.menuAction() for menu in self._menus)
        phrase = next((word for word in self._phrases if _begins(typed, word)), None)
        if typed in self._words:
            self._words[typed]()
        elif item := next((each for each in items if typed in _names(each)), None):
            choose(self._stage, item)
        elif phrase:
            self._phrases[phrase](typed.removeprefix(phrase).strip())
        elif text:
            self._stage.mode.take_typed(text)


def _begins(typed: str, word: str) -> bool:
    return typed.startswith(word) and not typed[len(word) :][:1].isalpha()


def _names(item: QAction) -> set[str]:
    keys = (as_on_the_keyboard(key.toString()) for key in item.shortcuts())
    return {name.casefold() for name in (*keys, plain_name(item.text()))} - {""}
