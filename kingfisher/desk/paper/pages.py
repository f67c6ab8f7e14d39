"""Paper: a printer or a PDF file, page after page. Lengths are in quarters of a point."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextCharFormat,
    QTextDocument,
)

from kingfisher.i18n import tr

UNITS_AN_INCH = 288
TEXT_SIZE = 42
_MARGINS = QMarginsF(18, 18, 18, 18)  # millimetres


def font(size: int = TEXT_SIZE, *, bold: bool = False, italic: bool = False) -> QFont:
    made = QFont(["Georgia", "DejaVu Serif", "serif"], italic=italic)
    made.setPixelSize(size)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def lettering(
    size: int = TEXT_SIZE, *, bold: bool = False, italic: bool = False
) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFont(font(size, bold=bold, italic=italic))
    return look


class Pages:
    def __init__(self, device: QPagedPaintDevice, painter: QPainter) -> None:
        scale = device.logicalDpiX() / UNITS_AN_INCH
        painter.scale(scale, scale)
        self.painter, self.size = painter, QSizeF(device.width(), device.height()) / scale
        self.count = 0
        self._device = device

    def turn(self) -> None:
        """Begin a page."""
        if self.count:
            self._device.newPage()
        self.count += 1

    def document(self) -> QTextDocument:
        document = QTextDocument(useDesignMetrics=True, documentMargin=0, defaultFont=font())
        document.setPageSize(self.size)
        return document

    def flow(self, document: QTextDocument) -> None:
        """On as many new pages as it needs."""
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, QColor(Qt.GlobalColor.black))
        for page in range(document.pageCount()):
            self.turn()
            context.clip = area = QRectF(0, page * self.size.height(), *self.size.toTuple())
            self.painter.save()
            self.painter.translate(0, -area.top())
            document.documentLayout().draw(self.painter, context)
            self.painter.restore()


Layout = Callable[[Pages], None]


def print_on(device: QPagedPaintDevice, layout: Layout) -> None:
    device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    painter = QPainter(device)
    if not painter.isActive():
        raise ValueError(tr("The printer does not answer."))
    with painter:
        layout(Pages(device, painter))


def pdf(layout: Layout) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, sizes = QPdfWriter(buffer), QPageSize.PageSizeId
    american = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(sizes.Letter if american else sizes.A4)
    writer.setCreator("Kingfisher")
    print_on(writer, layout)
    return bytes(buffer.data().data())
