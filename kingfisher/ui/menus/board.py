"""The Board menu: asking about the position, and moving the focus over it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from kingfisher.coach import facts
from kingfisher.i18n import tr
from kingfisher.play import questions
from kingfisher.rules import Position
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage


def fill_board_menu(menu: QMenu, stage: Stage) -> None:
    commands = Commands(stage)

    def ask(text: str, key: str, answer: Callable[[], Sequence[facts.Fact]]) -> None:
        commands.add(menu, text, lambda: stage.announcer.answer(*answer()), key)

    def shown() -> Position:
        return stage.board.selection.shown_position()

    ask(tr("&Last Move"), "L", lambda: [questions.last_move(stage.board)])
    ask(tr("&Position"), "P", lambda: [facts.Pieces(shown())])
    squares = stage.view.squares
    ask(
        tr("This Square and Its Neighb&ours"),
        "O",
        lambda: [facts.Surroundings(squares.current, shown())],
    )
    ask(tr("&All Legal Moves"), "A", lambda: [questions.legal_moves(stage.board)])
    ask(
        tr("&Threats"), "T", lambda: [questions.threats(stage.board, stage.announcer.narrator.cast)]
    )
    ask(tr("&Score and Turn"), "S", lambda: questions.score(stage.board))
    commands.add(menu, tr("&Repeat the Last Message"), stage.speaker.repeat, "R")
    menu.addSeparator()
    field = stage.side.move_box.field
    commands.add(
        menu, tr("Type a &Move"), field.setFocus, "M", when=lambda: stage.mode.takes_typed_moves
    )
    commands.add(menu, tr("&Next Piece or Landing"), partial(_go_round, stage, 1), "N")
    commands.add(menu, tr("Pre&vious Piece or Landing"), partial(_go_round, stage, -1), "Shift+N")
    _fill_go_menu(menu.addMenu(tr("&Go")), commands, stage)
    menu.addSeparator()
    commands.add(menu, tr("&Flip the Board"), lambda: stage.announcer.flip(), "F")


def _fill_go_menu(menu: QMenu, commands: Commands, stage: Stage) -> None:
    """Orca keeps the number pad for itself, so four letters do the same."""
    squares = stage.view.squares
    for text, go, *keys in (
        (tr("&Start of the Row"), partial(squares.go_to_row_end, 0), "Home"),
        (tr("&End of the Row"), partial(squares.go_to_row_end, 3), "End"),
        (tr("&Near Left Corner"), partial(squares.go_to_place, 7, 0), "Ctrl+Home"),
        (tr("&Far Right Corner"), partial(squares.go_to_place, 0, 3), "Ctrl+End"),
        (tr("&Up and Left"), partial(squares.step_diagonally, -1, -1), "Num+7", "Q", "Num+Home"),
        (tr("Up and &Right"), partial(squares.step_diagonally, -1, 1), "Num+9", "E", "Num+PgUp"),
        (tr("Down and &Left"), partial(squares.step_diagonally, 1, -1), "Num+1", "Z", "Num+End"),
        (tr("&Down and Right"), partial(squares.step_diagonally, 1, 1), "Num+3", "C", "Num+PgDown"),
    ):
        commands.add(menu, text, go, *keys, within=None if "Ctrl" in keys[0] else stage.view)


def _go_round(stage: Stage, direction: int) -> None:
    squares = stage.view.squares
    square = squares.next_choice(direction)
    if square is None:
        stage.refuse(tr("There is no move to make."))
        return
    if square == squares.current and squares.has_focus:  # The focus stays, and so says nothing.
        stage.speaker.say(squares.describe(square), worth_repeating=False)
    squares.go_to(square)
