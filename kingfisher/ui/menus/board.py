"""The Board menu: asking about the position, and moving the focus over it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.play import questions
from kingfisher.play.controller import Controller
from kingfisher.ui.actions import Actions
from kingfisher.ui.stage import Stage


def fill_board_menu(menu: QMenu, actions: Actions, stage: Stage) -> None:
    def answer(question: Callable[[Controller], str]) -> None:
        stage.controller.say(question(stage.controller))

    def surroundings(controller: Controller) -> str:
        return questions.surroundings(controller, stage.view.squares.current)

    for text, question, key in (
        (tr("&Last Move"), questions.last_move, "L"),
        (tr("&Position"), questions.position, "P"),
        (tr("This Square and Its Neighb&ours"), surroundings, "O"),
        (tr("&All Legal Moves"), questions.legal_moves, "A"),
        (tr("&Threats"), questions.threats, "T"),
        (tr("&Score and Turn"), questions.score, "S"),
    ):
        actions.add(menu, text, partial(answer, question), key)
    actions.add(menu, tr("&Repeat the Last Message"), stage.speaker.repeat, "R")
    menu.addSeparator()
    field = stage.side.move_box.field
    actions.add(
        menu, tr("Type a &Move"), field.setFocus, "M", when=lambda: stage.mode.takes_typed_moves
    )
    actions.add(menu, tr("&Next Piece or Landing"), partial(_go_round, stage, 1), "N")
    actions.add(menu, tr("Pre&vious Piece or Landing"), partial(_go_round, stage, -1), "Shift+N")
    _fill_go_menu(menu.addMenu(tr("&Go")), actions, stage)
    menu.addSeparator()
    actions.add(menu, tr("&Flip the Board"), lambda: stage.controller.flip(), "F")


def _fill_go_menu(menu: QMenu, actions: Actions, stage: Stage) -> None:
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
        actions.add(menu, text, go, *keys, within=stage.view)


def _go_round(stage: Stage, direction: int) -> None:
    squares, controller = stage.view.squares, stage.controller
    square = squares.next_choice(direction)
    if square is None:
        controller.refuse(tr("There is no move to make."))
        return
    if square == squares.current and squares.has_focus:  # The focus stays, and so says nothing.
        described = controller.state().describe(square, controller.wording)
        stage.speaker.say(described, worth_repeating=False)
    squares.go_to(square)
