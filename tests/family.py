"""What a family does with the Players menu and the chooser."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton


def players_menu(player):
    return player.menu_called("Players")


def listed(menu):
    """The menu's people, by the names that it shows."""
    items = (item for item in menu.actions() if item.text()[1:2].isdigit())
    return {item.text()[3:].replace("&&", "&"): item for item in items}


def fill_in(player, name, picture=None):
    player.activate()
    player.dialog.name.selectAll()
    player.dialog.name.insert(name)
    if picture:
        player.button(picture)
    player.button("OK")


def add(player, name, picture=None):
    player.menu("Add a Player")
    fill_in(player, name, picture)
    player.follow_switch()


def rename(player, name, picture=None):
    change(player, player.profile.person.label, "Change Name or Picture")
    fill_in(player, name, picture)
    player.button("Close")


def change(player, row, button):
    """Presses that button for a row of Change Players, which is left open."""
    if not player.dialog:
        player.menu("Change Players")
    names = player.dialog.names
    (item,) = names.findItems(row, Qt.MatchFlag.MatchExactly)
    names.setCurrentItem(item)
    player.button(button)


def switch_to(player, name):
    listed(players_menu(player))[name].trigger()
    player.follow_switch()


def pick(group, text):
    next(each for each in group.findChildren(QRadioButton) if each.text() == text).click()


def choose_pair(player, *names):
    """Leaves the chooser open."""
    player.keys("Ctrl+Shift+G", "Alt+W")
    page = player.dialog.pair
    for who, name in zip((page.first, page.second), names, strict=True):
        who.typed.selectAll()
        who.typed.insert(name)
    return page


def resign(player):
    player.menu("Resign")
    player.button("Resign")
