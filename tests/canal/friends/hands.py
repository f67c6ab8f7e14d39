"""What a player does in the window to make a friend, and to play them."""

import re

from driver import feature_of
from PySide6.QtGui import QGuiApplication

from kingfisher.canal.friends.record import Friends


def far_away(player):
    return feature_of(player.canal, "friends").load()


def friends_of(player):
    return player.profile.store(Friends)


def open_list(player):
    player.activate()
    player.keys("Ctrl+Shift+G")
    tabs = player.dialog._tabs
    tabs.setCurrentIndex(tabs.count() - 1)
    return player.dialog.own_page


def rows(player):
    listed = player.dialog.own_page.rows
    return [listed.item(row).text() for row in range(listed.count())]


def turn_on(player, relays=None):
    """Leaves the list open."""
    open_list(player)
    player.button("Turn It On")
    first, second = map(int, re.findall(r"\d+", player.dialog.question.text()))
    player.dialog.product.insert(str(first * second))
    if not relays:
        player.button("By post only")
    player.button("OK")
    if relays:
        player.button("Relays")
        player.dialog.addresses.setPlainText("\n".join(relays))
        player.button("OK")


def add_friend(player, name, code=None):
    """From the list. Returns the code, whose dialog is left open."""
    player.button("Add a Friend")
    player.dialog.name.setText(name)
    if code:
        player.dialog.code.insert(code)
    player.button("Go On")
    return player.dialog.code.toPlainText()


def copy_letter(player):
    player.button("Copy Letter")
    return QGuiApplication.clipboard().text()


def paste_letter(player, text):
    QGuiApplication.clipboard().setText(text)
    player.button("Paste Letter")


def close_dialogs(player):
    while player.dialog:
        player.keys("Escape")
