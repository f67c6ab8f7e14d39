"""An annotated game on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTextBlock, QTextBlockFormat, QTextCursor

from kingfisher.desk.paper.pages import TEXT_SIZE, Pages, lettering
from kingfisher.desk.paper.print_diagram import draw_diagram
from kingfisher.desk.paper.score import Passage, heading, passages
from kingfisher.i18n import tr
from kingfisher.pdn import GameTree, Node
from kingfisher.rules import START, Side

DIAGRAM = 680
_GAP = 36


def lay_out_game(tree: GameTree, pages: Pages) -> None:
    """With a diagram of a set-up start, of each marked move of the main line, and of the end."""
    document, diagrams = pages.document(), dict[Node, QTextBlock]()
    cursor, (title, details) = QTextCursor(document), heading(tree)

    def add_diagram(node: Node, caption: str) -> None:
        # The caption's line is as tall as the diagram too, so that no page ends between them.
        paragraph(cursor, centred=True, height=DIAGRAM + _GAP + TEXT_SIZE)
        cursor.insertText(caption, lettering(TEXT_SIZE - 6, italic=True))
        diagrams[node] = cursor.block()
        paragraph(cursor)

    cursor.insertText(title, lettering(72, bold=True))
    paragraph(cursor)
    cursor.insertText(details, lettering(italic=True))
    paragraph(cursor)
    if tree.root.position != START:
        turn = tree.root.position.turn
        add_diagram(tree.root, tr("Black to move") if turn is Side.BLACK else tr("White to move"))
    due: tuple[Node, str] | None = None
    for passage in passages(tree.root):
        if (node := passage.node) and not passage.depth:
            if due:
                add_diagram(*due)
            after = tr("After {move}").format(move=f"{node.move}{node.mark}")
            due = (node, after) if node.mark or not node.children else None
        write(cursor, passage)
    if due:
        add_diagram(*due)
    cursor.deletePreviousChar()

    def draw_diagrams(page: QRectF) -> None:
        for node, block in diagrams.items():
            top = block.layout().position().y() + block.layout().lineAt(0).y() - DIAGRAM - _GAP / 2
            area = QRectF((page.width() - DIAGRAM) / 2, top, DIAGRAM, DIAGRAM)
            if page.contains(area.center()):
                draw_diagram(pages.painter, area, node.position, Side.WHITE)

    pages.flow(document, draw_diagrams)


def paragraph(cursor: QTextCursor, *, centred: bool = False, height: int = 0) -> None:
    look, kinds = QTextBlockFormat(), QTextBlockFormat.LineHeightTypes
    look.setTopMargin(_GAP)
    look.setAlignment(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    look.setLineHeight(height or 1.4 * TEXT_SIZE, kinds.MinimumHeight.value)
    cursor.insertBlock(look)


def write(cursor: QTextCursor, passage: Passage) -> None:
    space = "" if cursor.atBlockStart() else " "
    # A word joiner keeps a line from ending at a move's hyphen.
    text = passage.text.replace("-", "-\u2060") if passage.node else " ".join(passage.text.split())
    main_move = bool(passage.node) and not passage.depth
    cursor.insertText(space + text, lettering(bold=main_move, italic=bool(passage.depth)))
