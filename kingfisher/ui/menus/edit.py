"""The Edit menu, whose first items are answered by whichever mode is on the stage."""

from functools import partial

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands, Key
from kingfisher.ui.modes.mode import Verb
from kingfisher.ui.stage import Stage

Standard = QKeySequence.StandardKey


def add_verb(
    commands: Commands,
    stage: Stage,
    menu: QMenu,
    verb: Verb,
    text: str,
    *keys: Key,
    shy: bool = False,
) -> QAction:
    def applies() -> object:
        return verb in stage.mode.handlers and stage.mode.handlers[verb].applies()

    def run() -> None:
        stage.mode.handlers[verb].run()

    return commands.add(menu, text, run, *keys, when=applies, shy=shy)


def fill_edit_menu(menu: QMenu, stage: Stage) -> dict[str, QAction]:
    """Returns the actions that the toolbar shows, by the names of their icons."""

    def copy(text: str, told: str) -> None:
        QGuiApplication.clipboard().setText(text)
        stage.say(told)

    def copy_game() -> None:
        from kingfisher.pdn import write_tree

        copy(write_tree(stage.mode.tree()), tr("The game is copied."))

    def copy_position() -> None:
        copy(stage.board.game.fen(), tr("The position is copied."))

    commands = Commands(stage, stage.updated)
    add = partial(add_verb, commands, stage, menu)
    undo = add(Verb.UNDO, tr("&Undo"), Standard.Undo, "U")
    redo = add(Verb.REDO, tr("&Redo"), Standard.Redo, "Shift+U", "Ctrl+Y", "Ctrl+Shift+Z")
    menu.addSeparator()
    hint = add(Verb.HINT, tr("&Hint"), "H")
    add(Verb.PLAY_OUT_HINT, tr("Play Out the Hint's &Line"), "Shift+H")
    add(Verb.GO_ON, tr("&Go On"), "G")
    menu.addSeparator()
    commands.add(menu, tr("&Copy the Game"), copy_game, Standard.Copy)
    commands.add(menu, tr("Copy the Position as &FEN"), copy_position, "Ctrl+Shift+C")
    return {"undo": undo, "redo": redo, "hint": hint}
