"""Choosing the encoding of a file that is not Unicode, by how its own words come out."""

import re
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.library import GameFile
from kingfisher.pdn.decoding import Encoding
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.widgets import RowList, label_for

_FOREIGN_WORDS = re.compile(rb'[A-Za-z]{0,12}[\x80-\xff][^"}\r\n]{0,23}')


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

    def __init__(self, parent: QWidget, file: GameFile, on_chosen: Callable[[str], object]) -> None:
        super().__init__(parent, tr("Reopen with Encoding"))
        encodings, sample = _encodings(), _sample(file)
        codecs = list(encodings)
        self.rows = RowList(tr("Encodings"))
        for codec, name in encodings.items():
            words = sample.decode(codec, "ignore")
            self.rows.addItem(
                tr("{name}: {words}").format(name=name, words=words) if words else name
            )
        present = file.encoding.codec
        self.rows.setCurrentRow(codecs.index(present) if present in codecs else 0)
        self.rows.itemDoubleClicked.connect(self.accept)
        self.column.addWidget(label_for(tr("Choose the &line that reads right:"), self.rows))
        self.column.addWidget(self.rows)
        self.finish(tr("&Reopen"), tr("&Cancel"))
        self.accepted.connect(lambda: on_chosen(codecs[self.rows.currentRow()]))
        self.rows.setFocus()


def _sample(file: GameFile) -> bytes:
    foreign = (piece for piece in file.pieces if not piece.isascii())
    piece = next((piece for piece in foreign if not Encoding.of(piece).is_unicode), b"")
    found = _FOREIGN_WORDS.search(piece)
    return found[0] if found else b""
