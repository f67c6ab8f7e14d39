"""The Edit menu of either window, and copying what is on the board."""

from functools import partial

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Verb

Standard = QKeySequence.StandardKey


def fill_edit_menu(menu: QMenu, stage: Stage) -> dict[str, QAction]:
    """Returns the actions that the toolbar shows, by the names of their icons."""
    commands = Commands(stage, stage.updated)
    verb = partial(commands.add_verb, menu)
    undo = verb(Verb.UNDO, tr("&Undo"), Standard.Undo, "U")
    redo = verb(Verb.REDO, tr("&Redo"), Standard.Redo, "Shift+U", "Ctrl+Y", "Ctrl+Shift+Z")
    menu.addSeparator()
    hint = verb(Verb.HINT, tr("&Hint"), "H")
    verb(Verb.PLAY_OUT_HINT, tr("Play Out the Hint's &Line"), "Shift+H")
    verb(Verb.GO_ON, tr("&Go On"), "G", hides=True)
    menu.addSeparator()
    commands.add(menu, tr("Type a &Move"), stage.start_typing, "M")
    commands.add(menu, tr("&Flip the Board"), lambda: stage.announcer.flip(), "F")
    return {"undo": undo, "redo": redo, "hint": hint}


def add_copying(menu: QMenu, stage: Stage) -> None:
    def copy(text: str, told: str) -> None:
        QGuiApplication.clipboard().setText(text)
        stage.say(told)

    def copy_game() -> None:
        from kingfisher.pdn import write_tree  # The reader is too heavy for the canal's start.

        copy(write_tree(stage.mode.tree()), tr("The game is copied."))

    def copy_position() -> None:
        copy(stage.game.fen(), tr("The position is copied."))

    add = partial(Commands(stage).add, menu)
    add(tr("&Copy the Game"), copy_game, Standard.Copy)
    add(tr("Copy the P&osition"), copy_position, "Ctrl+Shift+C")
