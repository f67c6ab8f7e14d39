"""Standards that hold on every screen. A new screen joins them through screens.SCREENS."""

import re
from collections import Counter

import pytest
from inspection import clipped, show, visible
from pixels import contrast, text_contrast
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QGroupBox,
    QLabel,
    QMenu,
    QRadioButton,
    QTabBar,
    QToolButton,
)
from screens import SCREENS

from kingfisher.storage.preferences import ThemeChoice
from kingfisher.ui.board.square_buttons import SquareButton

Role = QAccessible.Role
CONTROLS = {
    Role.Button, Role.ButtonMenu, Role.CheckBox, Role.RadioButton, Role.ComboBox, Role.EditableText,
    Role.SpinBox, Role.Slider, Role.List, Role.ListItem, Role.Table, Role.Tree, Role.PageTab,
    Role.PageTabList, Role.MenuItem, Role.ProgressBar, Role.Dialog, Role.Window,
}  # fmt: skip


@pytest.fixture(params=SCREENS)
def screen(request):
    return SCREENS[request.param]


def unnamed(interface, trail=()):
    if interface.state().invisible:
        return
    trail = (*trail, interface.role().name)
    inside_spin_box = isinstance(
        interface.object() and interface.object().parent(), QAbstractSpinBox
    )
    if (
        interface.role() in CONTROLS
        and not interface.text(QAccessible.Text.Name)
        and not inside_spin_box
    ):
        yield trail
    for index in range(interface.childCount()):
        if child := interface.child(index):
            yield from unnamed(child, trail)


def mnemonic(text):
    found = re.search("&([^&])", text.replace("&&", ""))
    return found and found[1].lower()


def test_the_walk_notices_an_unnamed_control(player):
    nameless = QToolButton(player.stage)
    nameless.show()
    assert len(list(unnamed(QAccessible.queryAccessibleInterface(player.window)))) == 1


def test_every_control_has_a_name_and_a_mnemonic_of_its_own(player, screen):
    top = show(player, screen)
    assert list(unnamed(QAccessible.queryAccessibleInterface(top))) == []
    texts = [
        button.text()
        for button in visible(top, QAbstractButton)
        if button.text() and not isinstance(button, QRadioButton | QToolButton)
    ]
    texts += [
        label.text()
        for label in visible(top, QLabel)
        if label.buddy() and not label.buddy().isAncestorOf(label)  # a caption, not a page's text
    ]
    texts += [group.title() for group in visible(top, QGroupBox)]
    texts += [bar.tabText(tab) for bar in visible(top, QTabBar) for tab in range(bar.count())]
    if top is player.window:
        texts += [action.text() for action in top.menuBar().actions()]
    uses = Counter(map(mnemonic, texts))
    assert [text for text in texts if not mnemonic(text) or uses[mnemonic(text)] > 1] == []


def test_every_menu_item_has_a_mnemonic_and_keys_of_its_own(player):
    keys = []
    for menu in player.window.menuBar().findChildren(QMenu):
        actions = [action for action in menu.actions() if not action.isSeparator()]
        letters = [mnemonic(action.text()) for action in actions]
        assert None not in letters, menu.title()
        assert [letter for letter, uses in Counter(letters).items() if uses > 1] == [], menu.title()
        keys += [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 40


def test_tab_reaches_every_control_and_escape_leads_back_to_the_board(player, screen):
    top = show(player, screen)
    first, reached = QApplication.focusWidget(), set()
    for _ in range(40):
        player.keys("Tab")
        reached.add(QApplication.focusWidget())
    stops = {
        control
        for control in visible(top, QAbstractButton, QAbstractItemView)
        if control.isEnabled()
        and control.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not isinstance(control, QRadioButton | SquareButton)
    }
    assert stops <= reached
    assert first in reached
    player.keys("Escape")
    player.activate()
    assert player.dialog is None
    assert player.view.squares.has_focus


@pytest.fixture
def font_scale(qapp, request):
    usual = qapp.font()
    scaled = QFont(usual)
    scaled.setPointSizeF(10 * request.param)
    qapp.setFont(scaled)
    yield
    qapp.setFont(usual)


@pytest.mark.parametrize(
    ("font_scale", "text_size", "size"),
    [(0.7, 100, (800, 600)), (1, 100, (520, 1000)), (1, 200, (800, 600))],
    indirect=["font_scale"],
    ids=["7 pt", "tall", "200%"],
)
def test_nothing_clips_in_a_small_window(font_scale, text_size, size, player, screen):
    player.window.resize(*size)
    player.prefer(text_size=text_size)
    top = show(player, screen)
    assert QRect(0, 0, *size).contains(QRect(QPoint(), top.size()))
    assert player.header.message.font().pointSizeF() >= QApplication.font().pointSizeF()
    assert list(clipped(top)) == []


@pytest.mark.parametrize("font_scale", [2], indirect=True)
def test_text_reaches_its_contrast_in_every_theme(font_scale, player, screen):
    player.window.resize(2000, 1500)
    top = show(player, screen)
    for theme in set(ThemeChoice) - {ThemeChoice.CANAL}:
        player.prefer(theme=theme)
        QApplication.processEvents()
        image = top.grab().toImage()
        for widget in visible(top, QLabel, QAbstractButton):
            if widget.text() and widget.isEnabled() and not widget.visibleRegion().isEmpty():
                assert contrast(*text_contrast(image, widget, top)) >= 4.5, (theme, widget.text())
