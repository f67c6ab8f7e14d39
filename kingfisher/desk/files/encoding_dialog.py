"""Choosing the encoding of a file that is not Unicode, by how its own words come out."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from kingfisher.desk.file_dialogs import shown_name
from kingfisher.i18n import tr
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.widgets import RowList, label, label_for


class Purpose(Enum):
    REOPEN = auto()
    CONFIRM = auto()
    CONVERT = auto()

    def words(self) -> tuple[str, str, str]:
        """The title, the reason and the button."""
        if self is Purpose.CONVERT:
            reason = tr(
                "The encoding of {name} lacks some of your letters. To save them, the whole file "
                "must be converted to UTF-8. The old file is kept beside it."
            )
            return tr("Convert to UTF-8"), reason, tr("Con&vert and Save")
        reason = tr("{name} does not say which encoding it is in. Your choice is remembered.")
        if self is Purpose.CONFIRM:
            return tr("Encoding"), reason, tr("&Use It")
        return tr("Reopen with Encoding"), reason, tr("&Reopen")


def _wide_encodings() -> dict[str, str]:
    return {
        "utf-16-le": tr("UTF-16, little-endian"),
        "utf-16-be": tr("UTF-16, big-endian"),
        "utf-32-le": tr("UTF-32, little-endian"),
        "utf-32-be": tr("UTF-32, big-endian"),
    }


def _encodings() -> dict[str, str]:
    return {
        "cp1252": tr("Western European (Windows-1252)"),
        "cp1250": tr("Central European (Windows-1250)"),
        "cp1251": tr("Cyrillic (Windows-1251)"),
        "cp1253": tr("Greek (Windows-1253)"),
        "cp1254": tr("Turkish (Windows-1254)"),
        "cp1255": tr("Hebrew (Windows-1255)"),
        "cp1256": tr("Arabic (Windows-1256)"),
        "cp1257": tr("Baltic (Windows-1257)"),
        "cp1258": tr("Vietnamese (Windows-1258)"),
        "cp874": tr("Thai (Windows-874)"),
        "cp932": tr("Japanese (Windows-932)"),
        "gbk": tr("Simplified Chinese (Windows-936)"),
        "cp949": tr("Korean (Windows-949)"),
        "cp950": tr("Traditional Chinese (Windows-950)"),
        "cp850": tr("Western European (DOS 850)"),
        "cp866": tr("Cyrillic (DOS 866)"),
        "koi8-r": tr("Cyrillic (KOI8-R)"),
        "mac-roman": tr("Western European (Mac OS)"),
    }


class EncodingDialog(Dialog):
    size_in_lines = QSize(34, 26)

    def __init__(
        self,
        parent: QWidget,
        path: Path,
        sample: bytes,
        present: str | None,
        purpose: Purpose,
        on_chosen: Callable[[str], object],
    ) -> None:
        title, reason, button = purpose.words()
        super().__init__(parent, title)
        reason = reason.format(name=shown_name(path))
        self.setAccessibleDescription(reason)
        encodings = _wide_encodings() if b"\0" in sample else _encodings()
        codecs = list(encodings)
        self.rows = RowList(tr("Encodings"))
        for codec, name in encodings.items():
            words = " ".join(sample.decode(codec, "ignore").split())
            self.rows.addItem(
                tr("{name}: {words}").format(name=name, words=words) if words else name
            )
        self.rows.setCurrentRow(codecs.index(present) if present in codecs else 0)
        self.rows.itemDoubleClicked.connect(self.accept)
        self.column.addWidget(label(reason))
        self.column.addWidget(label_for(tr("Choose the &line that reads right:"), self.rows))
        self.column.addWidget(self.rows)
        self.finish(button, tr("&Cancel"))
        self.accepted.connect(lambda: on_chosen(codecs[self.rows.currentRow()]))
        self.rows.setFocus()
