"""An added engine's book, memory and database: those of them that it says it has."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from kingfisher.i18n import tr
from kingfisher.players.checkerboard import LONGEST_SETTING
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Choice, Scroller, label, label_for, page

MOST_MB = 1 << 20
MOST_PIECES = 10


class EngineSettingsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        values: Mapping[str, str],
        change: Callable[[dict[str, str]], object],
    ) -> None:
        """`change` is given only the settings that the player has changed."""
        super().__init__(parent, tr("Settings of {engine}").format(engine=name))
        self._values, self._change, contents = values, change, QWidget()
        self._readers: dict[str, Callable[[], object]] = {}
        self._page, self.fields = page(contents), dict[str, QWidget]()
        self._add_book()
        self._add_number("hashsize", tr("&Hash table, in MB:"), 1, MOST_MB)
        self._add_switch("enable_wld", tr("&Use the endgame database"))
        self._add_folder("dbpath", tr("Database &folder:"))
        self._add_number("max_dbpieces", tr("Most &pieces to look up:"), 0, MOST_PIECES)
        self._add_number("dbmbytes", tr("&Memory for the database, in MB:"), 0, MOST_MB)
        note = tr("An engine that stores its settings will use these in CheckerBoard too.")
        self._page.addWidget(label(note, "quiet"))
        self._page.addStretch()
        self._shown = self._read()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"))
        first = next(iter(self.fields.values()))
        (first.buttons[first.chosen] if isinstance(first, Choice) else first).setFocus()

    def accept(self) -> None:
        changed = {key: value for key, value in self._read().items() if value != self._shown[key]}
        if len(changed.get("dbpath", "").encode()) > LONGEST_SETTING:
            told = tr("That folder's path is too long. An engine can be given {number} bytes.")
            tell(self, self.windowTitle(), told.format(number=LONGEST_SETTING))
        else:
            super().accept()
            self._change(changed)

    def _read(self) -> dict[str, str]:
        return {key: str(read()) for key, read in self._readers.items()}

    def _add(self, key: str, field: QWidget, read: Callable[[], object], text: str = "") -> None:
        if text:
            self._page.addWidget(label_for(text, field))
        self._page.addWidget(field)
        self.fields[key], self._readers[key] = field, read

    def _add_book(self) -> None:
        kinds = {
            "0": tr("No book"),
            "1": tr("All kinds of moves"),
            "2": tr("Good moves"),
            "3": tr("Best moves"),
        }
        if now := self._values.get("book"):
            choice = Choice(tr("Opening &book"), {**kinds, now: kinds.get(now, now)}, now)
            self._add("book", choice, lambda: choice.chosen)

    def _add_number(self, key: str, text: str, least: int, most: int) -> None:
        if key in self._values:
            box = QSpinBox(minimum=least, maximum=most)
            box.setValue(min(int(self._values[key]), most))
            self._add(key, box, box.value, text)

    def _add_switch(self, key: str, text: str) -> None:
        if key in self._values:
            box = QCheckBox(text)
            box.setChecked(bool(int(self._values[key])))
            self._add(key, box, lambda: int(box.isChecked()))

    def _add_folder(self, key: str, text: str) -> None:
        if key in self._values:
            field = LineEdit()
            field.setText(self._values[key])
            self._add(key, field, lambda: field.text().strip().strip('"'), text)
