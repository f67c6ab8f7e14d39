"""The File menu's two items for the applications menu."""

from collections.abc import Callable
from functools import partial

from kingfisher import desktop_entry
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.dialog import tell


class Feature:
    def __init__(self, desk: Desk) -> None:
        self._stage = desk.stage
        if desktop_entry.possible():
            menu = desk.file_menu.addMenu(tr("Applicatio&ns Menu"))
            add = partial(Commands(desk.stage).add, menu)
            added = tr("Kingfisher is in your applications menu.")
            removed = tr("Kingfisher has left the menu. Your games are kept.")
            add(tr("&Add Kingfisher to It"), partial(self._change, desktop_entry.install, added))
            add(
                tr("&Remove Kingfisher from It"),
                partial(self._change, desktop_entry.uninstall, removed),
            )

    def _change(self, change: Callable[[], None], told: str) -> None:
        try:
            change()
        except OSError as error:
            told = tr("{path} cannot be changed: {cause}.")
            told = told.format(path=error.filename, cause=error.strerror)
        tell(self._stage, tr("Applications Menu"), told)
