"""The colours. Whatever stands on a dark square keeps 3:1 against it, and text keeps 4.5:1.

That fixes the canal's dark squares near 20% luminance: any darker and chocolate is lost, any
lighter and shortbread is.
"""

from importlib import resources
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from kingfisher.storage.preferences import ThemeChoice


class PieceColours(NamedTuple):
    """One side's pieces."""

    face: str
    light: str
    edge: str
    mark: str


_CHOCOLATE = PieceColours("#351b0e", "#432412", "#1d0e06", "#b98552")
_SHORTBREAD = PieceColours("#f9e4ae", "#fff5d6", "#9a6a2c", "#a9742f")


class Theme(Struct, frozen=True):
    dark_square: str = "#1b8a8c"
    light_square: str = "#f7e8c6"
    last_square: str = "#bb6620"
    frame: str = "#5b331b"
    frame_light: str = "#774624"
    trim: str = "#f29a3c"
    black: PieceColours = _CHOCOLATE
    white: PieceColours = _SHORTBREAD
    gold: str = "#ffe055"
    mark: str = "#ffffff"
    ink: str = "#17110c"
    cookies: bool = True
    scenery: bool = True
    night: bool = False
    sky: str = "#fdeccb"
    water: str = "#58b3b0"
    window: str = "#fdf4e0"
    card: str = "#fffbf1"
    field: str = "#ffffff"
    outline: str = "#97805c"
    text: str = "#2d2117"
    quiet_text: str = "#66543f"
    button: str = "#f6e6c4"
    accent: str = "#0b6468"
    on_accent: str = "#ffffff"
    call: str = "#b44a06"
    on_call: str = "#ffffff"

    def without_scenery(self) -> "Theme":
        return replace(self, scenery=False, sky=self.window, water=self.window)


CANAL_LIGHT = Theme()
CANAL_DARK = replace(
    CANAL_LIGHT,
    light_square="#d9c8a2",
    frame="#3a2112",
    frame_light="#52301a",
    night=True,
    sky="#0d2233",
    water="#0d4149",
    window="#12262d",
    card="#1a343c",
    field="#0d1d22",
    outline="#6b939b",
    text="#f6eedd",
    quiet_text="#b9cdcb",
    button="#27474f",
    accent="#6fd6d2",
    on_accent="#0a1c20",
    call="#ffa552",
    on_call="#231204",
)
HIGH_CONTRAST = Theme(
    dark_square="#737373",
    light_square="#ffffff",
    last_square="#2f6fe0",
    frame="#000000",
    frame_light="#000000",
    trim="#ffffff",
    black=PieceColours("#000000", "#000000", "#000000", "#ffffff"),
    white=PieceColours("#ffffff", "#ffffff", "#000000", "#000000"),
    gold="#ffff00",
    ink="#000000",
    scenery=False,
    night=True,
    sky="#000000",
    water="#000000",
    window="#000000",
    card="#000000",
    field="#000000",
    outline="#ffffff",
    text="#ffffff",
    quiet_text="#ffffff",
    button="#000000",
    accent="#ffff00",
    on_accent="#000000",
    call="#ffff00",
    on_call="#000000",
)
CLASSIC = replace(
    CANAL_LIGHT,
    dark_square="#0f4023",
    light_square="#e6d3a3",
    last_square="#453505",
    frame="#2b1c12",
    frame_light="#3d2a1b",
    trim="#e6d3a3",
    black=PieceColours("#f5483a", "#ff6450", "#7d120c", "#8f150e"),
    white=PieceColours("#f6f3ea", "#ffffff", "#77736a", "#8d887c"),
    cookies=False,
    scenery=False,
    sky="#e4dcc6",
    water="#c9bd9d",
    window="#f3eddc",
    accent="#14532d",
    call="#a3231a",
)


def theme_for(choice: ThemeChoice) -> Theme:
    dark_desktop = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {
        ThemeChoice.CANAL: CANAL_DARK if dark_desktop else CANAL_LIGHT,
        ThemeChoice.CANAL_LIGHT: CANAL_LIGHT,
        ThemeChoice.CANAL_DARK: CANAL_DARK,
        ThemeChoice.HIGH_CONTRAST: HIGH_CONTRAST,
        ThemeChoice.CLASSIC: CLASSIC,
    }[choice]


def palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.button), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.field),
        ((role.AlternateBase,), theme.card),
        ((role.PlaceholderText,), theme.quiet_text),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.Mid,), theme.outline),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8b8b84"))
    return colours


def style_sheet(theme: Theme) -> str:
    """Sets no font size, so that text follows the system's."""
    art = Path(str(resources.files("kingfisher.resources") / "art")).as_posix()
    tick, cross = ("tick-dark", "cross-light") if theme.night else ("tick-light", "cross-dark")
    return _STYLE.format(**asdict(theme), tick=f"{art}/{tick}.svg", cross=f"{art}/{cross}.svg")


_STYLE = """
QToolBar {{ background: {window}; border: 0; border-bottom: 1px solid {outline};
    padding: 2px 6px; }}
QDockWidget::title {{ background: {button}; padding: 3px 6px; }}
QMainWindow::separator {{ background: {window}; width: 6px; height: 6px; }}
QMainWindow::separator:hover {{ background: {accent}; }}
QToolBar#tabs {{ padding: 0 6px; }}
QToolBar#tabs QTabBar::tab {{ margin-top: 2px; }}
QTabBar::close-button {{ image: url("{cross}"); padding: 3px; }}
QTabBar::close-button:hover {{ background: {window}; border-radius: 3px; }}
QDockWidget {{ titlebar-close-icon: url("{cross}"); }}
QMenuBar {{ background: {window}; }}
QMenuBar::item:selected {{ background: {accent}; color: {on_accent}; }}
QToolButton {{ border: 2px solid transparent; border-radius: 7px; padding: 3px 6px; }}
QToolButton[look="small"] {{ background: {button}; padding: 1px 4px; }}
QToolButton:hover, QToolButton:pressed {{ background: {button}; }}
QToolButton:focus {{ border-color: {accent}; }}
QToolButton:checked {{ background: {button}; border-color: {accent}; }}
QToolButton:checked:focus {{ border: 3px solid {text}; padding: 2px 5px; }}
QWidget[look="clear"], QScrollArea[look="clear"] > QWidget {{ background: transparent; border: 0; }}
QFrame[look="card"] {{ background: {card}; border: 1px solid {outline}; border-radius: 12px; }}
QFrame[look="notice"] {{ background: {card}; border: 2px solid {call}; border-radius: 12px; }}
QLabel[look="quiet"] {{ color: {quiet_text}; }}
QLabel[look="trouble"] {{ color: {call}; }}
QListWidget::item {{ padding: 2px; }}
QListWidget[look="airy"]::item {{ padding: 6px 4px; }}
QListWidget::item:selected {{ background: {accent}; color: {on_accent}; }}
QTabWidget::pane {{ background: {card}; border: 1px solid {outline}; top: -1px; }}
QStackedWidget > QScrollArea, QStackedWidget > QScrollArea > QWidget,
QStackedWidget > QScrollArea > QWidget > QWidget {{ background: transparent; }}
QTabBar::tab {{ background: {button}; border: 1px solid {outline}; padding: 4px 8px;
    margin: 3px 2px 0 0; border-top-left-radius: 6px; border-top-right-radius: 6px; }}
QTabBar QToolButton {{ background: {button}; border: 1px solid {outline}; border-radius: 3px;
    padding: 0; }}
QTabBar::tab:selected {{ background: {card}; border-bottom-color: {card}; margin-top: 0; }}
QLabel[look="heading"] {{ color: {accent}; }}
QLabel[look="pill"] {{ background: {accent}; color: {on_accent}; border-radius: 8px;
    padding: 4px 10px; }}
QLabel[look="dial"] {{ padding: 4px 10px; }}
QLabel[look="pill"][urgent="true"] {{ background: {call}; color: {on_call}; }}
QPushButton {{ background: {button}; border: 1px solid {outline}; border-radius: 8px;
    padding: 6px 12px; outline: 0; }}
QPushButton:hover {{ border-color: {accent}; }}
QPushButton[look="primary"] {{ background: {call}; color: {on_call}; border-color: {call};
    font-weight: bold; }}
QPushButton[look="primary"]:disabled {{ background: {button}; color: #8b8b84;
    border-color: {outline}; }}
QPushButton[look="tile"] {{ text-align: left; font-weight: bold; }}
QPushButton[look="tile"]:checked {{ background: {accent}; color: {on_accent}; }}
QPushButton:focus, QPushButton[look="primary"]:focus {{ border: 3px solid {text};
    padding: 4px 10px; }}
QPushButton[pictured="true"] {{ padding: 2px 8px; }}
QPushButton[pictured="true"]:focus, QPushButton[look="primary"][pictured="true"]:focus {{
    padding: 0 6px; }}
QPushButton[look="picture"] {{ background: {card}; color: {accent}; border-radius: 18px;
    text-align: bottom; font-weight: bold; }}
QPushButton[look="picture"]:hover {{ background: {button}; }}
QPushButton[look="picture"][current="true"] {{ background: {accent}; color: {on_accent}; }}
QPushButton[look="picture"]:focus {{ border: 4px solid {call}; padding: 3px 9px; }}
QLineEdit {{ background: {field}; border: 1px solid {outline}; border-radius: 7px;
    padding: 4px 6px; }}
QLineEdit:focus {{ border: 2px solid {accent}; padding: 3px 5px; }}
QCheckBox::indicator, QRadioButton::indicator {{ width: 0.85em; height: 0.85em;
    background: {field}; border: 2px solid {outline}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent};
    image: url("{tick}"); }}
QRadioButton::indicator {{ border-radius: 0.5em; }}
QRadioButton::indicator:checked {{ border-color: {accent};
    background: qradialgradient(cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5,
        stop: 0.58 {accent}, stop: 0.7 {field}); }}
QCheckBox, QRadioButton {{ border: 2px solid transparent; border-radius: 6px; padding: 0 3px;
    outline: 0; }}
QCheckBox:focus, QRadioButton:focus {{ border-color: {text}; }}
QGroupBox {{ border: 1px solid {outline}; border-radius: 8px; margin-top: 1.1em; }}
QGroupBox::title {{ subcontrol-origin: margin; left: 4px; color: {accent}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar::handle {{ background: {outline}; border-radius: 4px; margin: 3px; }}
QScrollBar::handle:vertical {{ min-height: 30px; }}
QScrollBar::handle:horizontal {{ min-width: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
