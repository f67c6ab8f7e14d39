"""The By Ear menu: asking about the position, and moving the focus over it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from kingfisher.coach.facts import Fact
from kingfisher.i18n import tr
from kingfisher.play.questions import Questions
from kingfisher.ui.access.typed_commands import TypedCommands
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.ui.access.text_view import TextGroup

Question = Callable[[Questions], list[Fact]]


class ByEarMenu(QObject):
    def __init__(self, menu: QMenu, stage: Stage, typed: TypedCommands) -> None:
        super().__init__(stage)
        self._stage, self._squares, self._typed = stage, stage.squares, typed
        commands = Commands(stage)
        self._add = add = commands.add
        self._fill_questions(menu)
        self._fill_more_questions(menu.addMenu(tr("More &Questions")))
        add(menu, tr("&Repeat the Last Message"), stage.speaker.repeat, "R")
        typed.add_word(tr("repeat", "a typed word"), stage.speaker.repeat)
        self._fill_record(menu.addMenu(tr("&Earlier")))
        menu.addSeparator()
        add(menu, tr("&Next Piece or Landing"), partial(self._go_round, 1), "N")
        add(menu, tr("Pre&vious Piece or Landing"), partial(self._go_round, -1), "Shift+N")
        self._fill_go_menu(menu.addMenu(tr("&Go")))
        menu.addSeparator()
        told = {True: tr("The board is shown as text."), False: tr("The text is put away.")}
        commands.add_switch(menu, tr("The Board as Te&xt"), "text_view", told, "Ctrl+Shift+T")
        self._text: TextGroup | None = None
        stage.preferences_changed.connect(
            lambda before: self._show_text(focus=not before.text_view)
        )
        self._show_text(focus=False)

    def _show_text(self, *, focus: bool) -> None:
        wanted = self._stage.preferences.text_view
        if wanted and not self._text:
            from kingfisher.ui.access.text_view import TextGroup  # too heavy for the start

            self._text = TextGroup(self._stage)
            self._stage.add_above_move_box(self._text)
        if self._text:
            self._text.setVisible(wanted)
            if wanted and focus:  # First, or Orca follows the caret there without a word.
                self._text.view.setFocus()
            self._text.view.refresh()

    def _answer(self, question: Question, preface: str = "") -> None:
        stage = self._stage
        if stage.mode.is_page:  # There is no board to tell of.
            stage.announcer.answer(preface=stage.mode.whereabouts())
        else:
            facts = question(Questions(stage.board, stage.announcer))
            stage.announcer.answer(*facts, preface=preface)

    def _ask(self, menu: QMenu, text: str, question: Question, key: str, word: str = "") -> None:
        action = self._add(menu, text, partial(self._answer, question), key)
        if word:
            self._typed.add_word(word, action.trigger)

    def _fill_questions(self, menu: QMenu) -> None:
        def where() -> None:
            self._answer(Questions.bearings, self._stage.mode.whereabouts())

        ask = partial(self._ask, menu)
        self._add(menu, tr("&Where I Am"), where, "Shift+W")
        self._typed.add_word(tr("where", "a typed word"), where)
        ask(tr("&Last Move"), Questions.last_move, "L", tr("last", "a typed word"))
        ask(tr("&Position"), Questions.position, "P", tr("board", "a typed word"))
        ask(
            tr("This Square and Its Neighb&ours"),
            lambda of: of.surroundings(self._squares.current),
            "O",
        )
        ask(tr("&All Legal Moves"), Questions.legal_moves, "A", tr("moves", "a typed word"))
        ask(tr("&Threats"), Questions.threats, "T")
        ask(tr("&Score and Turn"), Questions.score, "S", tr("score", "a typed word"))

    def _fill_more_questions(self, menu: QMenu) -> None:
        ask, typed = partial(self._ask, menu), self._typed
        ask(tr("The Last &Few Moves"), Questions.history, "Shift+L", tr("history", "a typed word"))
        ask(tr("&My Pieces"), Questions.mine, "Shift+M", tr("mine", "a typed word"))
        ask(tr("&Their Pieces"), Questions.theirs, "Shift+T", tr("theirs", "a typed word"))
        ask(tr("The &Kings"), Questions.kings, "K", tr("kings", "a typed word"))
        ask(
            tr("The &Diagonals Through This Square"),
            lambda of: of.diagonals(self._squares.current),
            "Shift+D",
            tr("diagonals", "a typed word"),
        )
        time = self._add(menu, tr("Time &Left"), lambda: self._stage.mode.tell_time(), "Shift+C")
        for word in (tr("time", "a typed word"), tr("clock", "a typed word")):
            typed.add_word(word, time.trigger)
        self._add(menu, tr("This &Row"), partial(self._tell_row, ""), "Shift+R")
        typed.add_phrase(tr("row", "a typed word"), self._tell_row)
        rows = menu.addMenu(tr("&Another Row"))
        for number in map(str, range(1, 9)):
            text = tr("Row &{number}").format(number=number)
            self._add(rows, text, partial(self._tell_row, number), number)
        self._add(menu, tr("&What I Can Type"), typed.tell_help, "?")

    def _fill_record(self, menu: QMenu) -> None:
        speaker, settings = self._stage.speaker, self._stage.settings
        step, read_on = speaker.step, partial(speaker.step_by_sentence, 1)
        self._add(menu, tr("The &Next Sentence"), read_on, "0")
        self._add(menu, tr("The &Previous Sentence"), partial(speaker.step_by_sentence, -1), "9")
        self._typed.add_word(tr("more", "a typed word"), read_on)
        speaker.how_to_read_on = lambda: tr("Press {key} to read on.").format(
            key=settings.keys["0"]
        )
        self._add(menu, tr("An &Earlier Message"), partial(step, -1), "[")
        self._add(menu, tr("A &Later Message"), partial(step, 1), "]")
        self._add(menu, tr("The &Moves So Far…"), self._show_moves, "B")

    def _show_moves(self) -> None:
        from kingfisher.ui.access.moves_so_far import MovesDialog  # too heavy for the start

        MovesDialog(self._stage).open()

    def _fill_go_menu(self, menu: QMenu) -> None:
        squares, word = self._squares, tr("go", "a typed word")
        self._add(menu, tr("To a S&quare…"), partial(self._stage.suggest_typing, f"{word} "), "J")
        self._add(menu, tr("To the Last &Move"), self._go_to_last_move, "Shift+J")
        self._typed.add_phrase(word, self._go_to_typed)
        for text, go, key in (
            (tr("&Start of the Row"), partial(squares.go_to_row_end, 0), "Home"),
            (tr("&End of the Row"), partial(squares.go_to_row_end, 3), "End"),
            (tr("&Near Left Corner"), partial(squares.go_to_place, 7, 0), "Ctrl+Home"),
            (tr("&Far Right Corner"), partial(squares.go_to_place, 0, 3), "Ctrl+End"),
            (tr("&Up and Left"), partial(squares.step_diagonally, -1, -1), "Q"),
            (tr("Up and &Right"), partial(squares.step_diagonally, -1, 1), "E"),
            (tr("Down and &Left"), partial(squares.step_diagonally, 1, -1), "Z"),
            (tr("&Down and Right"), partial(squares.step_diagonally, 1, 1), "C"),
        ):
            self._add(menu, text, go, key, within=None if "Ctrl" in key else squares.area)

    def _tell_row(self, typed: str) -> None:
        own = self._stage.narrator.squares.row_number(self._squares.current)
        if number := {str(each): each for each in range(1, 9)}.get(typed or str(own)):
            self._answer(lambda of: of.row(number))
        else:
            self._stage.refuse(tr("Rows run from 1, the nearest, to 8."))

    def _go_to_typed(self, typed: str) -> None:
        if typed == tr("last", "a typed word, as in 'go last'"):
            self._go_to_last_move()
        elif square := self._stage.narrator.squares.named(typed):
            self._go_to(square)
        else:
            self._stage.refuse(tr("Name a dark square, as in “go 18”, or type “go last”."))

    def _go_to_last_move(self) -> None:
        if move := self._stage.board.last_move:
            self._go_to(move.destination)
        else:
            self._answer(Questions.last_move)

    def _go_round(self, direction: int) -> None:
        if square := self._squares.next_choice(direction):
            self._go_to(square)
        else:
            self._stage.refuse(tr("There is no move to make."))

    def _go_to(self, square: int) -> None:
        squares = self._squares
        if square == squares.current and squares.has_focus:  # The focus stays, and so says nothing.
            self._stage.speaker.say(squares.describe(square), worth_repeating=False)
        squares.walk_to(square)
