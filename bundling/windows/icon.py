"""Draws an SVG at each size that Windows shows, into one .ico. Qt's own writer takes one size."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QGuiApplication, QImageReader

SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
HEADER, ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2I")


def png_of(drawing: str, size: int) -> bytes:
    reader, buffer = QImageReader(drawing), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(buffer, "PNG"):
        sys.exit(f"{drawing}: {reader.errorString()}")
    return bytes(buffer.data().data())


def icon_of(drawing: str) -> bytes:
    directory, pictures = HEADER.pack(0, 1, len(SIZES)), b""
    for size in SIZES:
        png = png_of(drawing, size)
        offset = HEADER.size + len(SIZES) * ENTRY.size + len(pictures)
        directory += ENTRY.pack(size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        pictures += png
    return directory + pictures


if __name__ == "__main__":
    application = QGuiApplication(["icon", "-platform", "offscreen"])
    Path(sys.argv[2]).write_bytes(icon_of(sys.argv[1]))
