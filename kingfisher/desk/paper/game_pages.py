"""Annotated games on paper, in one column or two."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from kingfisher.desk.paper.article import Article, Diagram, Look, Newsletter, Passage
from kingfisher.desk.paper.pages import TEXT_SIZE, Pages, font, lettering
from kingfisher.desk.paper.print_diagram import draw_diagram
from kingfisher.rules import Side

DIAGRAM = 600
GAP, _GUTTER = 24, 90
_SIZE = TEXT_SIZE - 4
_LEADING = 1.2


class _Slice(NamedTuple):
    """A line of text or a diagram, which no column may cut. `gap` is dropped at a column's top."""

    height: float
    draw: Callable[[QPointF], object]
    gap: float = 0
    keeps_next: bool = False


def lay_out_games(newsletter: Newsletter, pages: Pages) -> None:
    painter, columns = pages.painter, newsletter.columns
    width = (pages.size.width() - _GUTTER * (columns - 1)) / columns
    slices = [each for game in newsletter.articles for each in _article(painter, game, width)]
    banner = list(_banner(painter, newsletter.title, pages.size.width()))
    done = 0
    while done < len(slices):
        pages.turn()
        painter.setPen(Qt.GlobalColor.black)
        top, banner = _draw(banner, QPointF()), []
        height = pages.size.height() - top
        ends = _ends(slices, done, height, columns)
        # The last page's columns are made as even as they can be.
        while columns > 1 and height > 0 and ends[-1] == len(slices):
            height -= _SIZE
            if (shorter := _ends(slices, done, height, columns))[-1] < len(slices):
                break
            ends = shorter
        for column, end in enumerate(ends):
            _draw(slices[done:end], QPointF(column * (width + _GUTTER), top))
            done = end


def printed(passage: Passage, *, first: bool) -> list[tuple[str, bool]]:
    """Its texts, from the space before it, and whether each is bold."""
    space = "" if first else "\u00a0" if passage.look is Look.LETTER else " "
    # A word joiner keeps a line from ending at a move's hyphen.
    text = passage.text.replace("-", "-\u2060") if passage.node else " ".join(passage.text.split())
    bold = passage.look is Look.MAIN or (first and passage.look is Look.LETTER)
    return [(space + passage.lead, False), (text, bold)]


def _ends(slices: Sequence[_Slice], start: int, height: float, columns: int) -> list[int]:
    """Where each column ends. None is empty while there is anything to put in it."""
    ends = []
    for _ in range(columns):
        end, used = start, -slices[start].gap if start < len(slices) else 0
        while end < len(slices) and (used := used + slices[end].gap + slices[end].height) <= height:
            end += 1
        if end < len(slices):
            breaks = (at for at in range(end, start, -1) if not slices[at - 1].keeps_next)
            end = next(breaks, max(end, start + 1))
        ends.append(start := end)
    return ends


def _draw(slices: Sequence[_Slice], corner: QPointF) -> float:
    """Returns the height that they take."""
    down = -slices[0].gap if slices else 0
    for each in slices:
        each.draw(corner + QPointF(0, down + each.gap))
        down += each.gap + each.height
    return down


def _banner(painter: QPainter, title: str, width: float) -> Iterator[_Slice]:
    def rule(at: QPointF) -> None:
        painter.setPen(QPen(Qt.GlobalColor.black, 4))
        painter.drawLine(at, at + QPointF(width, 0))

    if title:
        yield from _lines(painter, [(title, lettering(80, bold=True))], width, centred=True)
        yield _Slice(2 * GAP, rule, GAP)


def _article(painter: QPainter, game: Article, width: float) -> Iterator[_Slice]:
    title = _lines(painter, [(game.title, lettering(_SIZE + 6, bold=True))], width, 3 * GAP)
    details = _lines(painter, [(game.details, lettering(_SIZE - 4, italic=True))], width, 0)
    yield from (line._replace(keeps_next=True) for line in (*title, *details))
    for block in game.blocks:
        if isinstance(block, Diagram):
            yield _Slice(DIAGRAM + GAP / 2, partial(_diagram, painter, block, width), GAP, True)
            caption = [(block.caption, lettering(_SIZE - 6, italic=True))]
            yield from _lines(painter, caption, width, 0, centred=True)
        else:
            runs = (run for at, each in enumerate(block) for run in printed(each, first=not at))
            yield from _lines(
                painter, [(text, lettering(_SIZE, bold=bold)) for text, bold in runs], width
            )


def _diagram(painter: QPainter, diagram: Diagram, width: float, at: QPointF) -> None:
    area = QRectF(at.x() + (width - DIAGRAM) / 2, at.y(), DIAGRAM, DIAGRAM)
    draw_diagram(painter, area, diagram.node.position, Side.WHITE)


def _lines(
    painter: QPainter,
    runs: Sequence[tuple[str, QTextCharFormat]],
    width: float,
    gap: float = GAP,
    *,
    centred: bool = False,
) -> Iterator[_Slice]:
    """One paragraph. Neither its first line nor its last is left alone in a column."""
    layout = QTextLayout("".join(text for text, _ in runs), font(_SIZE))
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    spans, start = [], 0
    for text, look in runs:
        spans.append(span := QTextLayout.FormatRange())
        # Qt counts in UTF-16.
        span.start, span.length = start, len(text.encode("utf-16-le", "replace")) // 2
        span.format = look
        start += span.length
    layout.setFormats(spans)
    layout.beginLayout()
    while start and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()

    def draw(number: int, at: QPointF) -> None:
        layout.lineAt(number).draw(painter, at)

    last = layout.lineCount() - 1
    for number in range(last + 1):
        height, keeps = _LEADING * layout.lineAt(number).height(), number in (0, last - 1)
        yield _Slice(height, partial(draw, number), 0 if number else gap, keeps and number < last)
