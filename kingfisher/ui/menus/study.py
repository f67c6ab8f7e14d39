"""The Study menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.ui.actions import Actions
from kingfisher.ui.desk import Desk

Standard = QKeySequence.StandardKey


def fill_study_menu(menu: QMenu, actions: Actions, desk: Desk) -> None:
    add = partial(actions.add, menu)
    add(tr("&Open…"), lambda: desk.study.files.choose_file(), Standard.Open)
    recent = menu.addMenu(tr("Open R&ecent"))
    recent.aboutToShow.connect(lambda: _list_recent_files(recent, desk))
    add(
        tr("Reopen wit&h Encoding…"),
        lambda: desk.study.files.reopen_with_encoding(),
        when=_in_study(desk, lambda: desk.study.files.can_reopen),
    )
    add(tr("&My Games"), lambda: desk.study.files.open_my_games(), "Ctrl+G")
    add(
        tr("&List of Games…"),
        lambda: desk.study.files.show_list(),
        "Ctrl+L",
        when=lambda: desk.has_study,
    )
    add(tr("&Save"), lambda: desk.study.files.save(), Standard.Save, when=lambda: desk.studying)
    add(
        tr("Save &As…"),
        lambda: desk.study.files.save_as(),
        "Ctrl+Shift+S",
        when=lambda: desk.studying,
    )
    export = partial(actions.add, menu.addMenu(tr("E&xport")), when=lambda: desk.studying)
    export(tr("As &Standard PDN…"), lambda: desk.study.files.export())
    export(tr("For &CheckerBoard…"), lambda: desk.study.files.export(for_checkerboard=True))
    add(tr("Save a &Diagram…"), desk.save_diagram)
    menu.addSeparator()
    add(tr("Study &This Game"), desk.study_this_game, "Ctrl+T", when=lambda: not desk.studying)
    add(
        tr("&Back to the Study"),
        lambda: desk.stage.enter(desk.study),
        when=lambda: desk.has_study and not desk.studying,
    )
    add(tr("Set &Up a Position"), desk.set_up, "Ctrl+U")
    add(
        tr("&Play Otis from Here"),
        lambda: desk.study.try_again(),
        "Ctrl+P",
        when=lambda: desk.studying,
    )
    menu.addSeparator()
    _fill_moves_menu(menu.addMenu(tr("Mo&ves")), actions, desk)
    _fill_review_menu(menu.addMenu(tr("&Review")), actions, desk)
    add(
        tr("Live A&nalysis"),
        lambda: desk.study.show_analysis(),
        "Ctrl+E",
        when=lambda: desk.studying,
    )
    add(
        tr("&What the Analysis Says"),
        lambda: desk.study.tell_analysis(),
        "W",
        when=lambda: desk.studying,
    )


def _in_study(desk: Desk, condition: Callable[[], object]) -> Callable[[], bool]:
    return lambda: desk.studying and bool(condition())


def _fill_moves_menu(menu: QMenu, actions: Actions, desk: Desk) -> None:
    add = partial(actions.add, menu)
    behind = _in_study(desk, lambda: desk.study.controller.node.parent)
    ahead = _in_study(desk, lambda: desk.study.controller.node.children)
    aside = _in_study(desk, lambda: not desk.study.controller.node.in_main_line)
    branching = _in_study(
        desk, lambda: (parent := desk.study.controller.node.parent) and len(parent.children) > 1
    )
    add(tr("&Next Move"), lambda: desk.study.controller.go_forward(), "PgDown", ".", when=ahead)
    add(tr("&Previous Move"), lambda: desk.study.controller.go_back(), "PgUp", ",", when=behind)
    add(tr("&First Move"), lambda: desk.study.controller.go_to_start(), "Ctrl+PgUp", when=behind)
    add(tr("&Last Move"), lambda: desk.study.controller.go_to_end(), "Ctrl+PgDown", when=ahead)
    add(tr("Next &Variation"), lambda: desk.study.controller.next_variation(), "V", when=branching)
    menu.addSeparator()
    add(
        tr("Edit the &Comment"),
        lambda: desk.study.edit_comment(),
        "Ctrl+K",
        when=lambda: desk.studying,
    )
    add(
        tr("Promote the Variati&on"), lambda: desk.study.controller.promote(), "Ctrl+Up", when=aside
    )
    add(tr("&Remove from This Move"), lambda: desk.study.controller.remove(), "Del", when=behind)


def _fill_review_menu(menu: QMenu, actions: Actions, desk: Desk) -> None:
    def has_moves() -> bool:
        return bool(
            desk.study.controller.tree.root.children
            if desk.studying
            else desk.stage.controller.game.moves
        )

    add = partial(actions.add, menu)
    reviewed = _in_study(desk, lambda: desk.study.reviewing.nodes)
    running = _in_study(desk, lambda: desk.study.reviewing.running)
    blamed = _in_study(desk, lambda: desk.study.panel.review.can_show_why())
    add(tr("&Review the Game"), desk.review, "Ctrl+R", when=has_moves)
    add(tr("&Cancel the Review"), lambda: desk.study.panel.review.cancel(), when=running)
    add(tr("&Next Mistake"), lambda: desk.study.reviewing.go_to_next_mistake(), "X", when=reviewed)
    add(tr("Show &Why"), lambda: desk.study.panel.review.show_why(), "Y", when=blamed)
    add(tr("The Graph &in Words"), lambda: desk.study.panel.review.tell_story(), "I", when=reviewed)
    add(tr("&Export with Notes…"), lambda: desk.study.export_review(), when=reviewed)


def _list_recent_files(menu: QMenu, desk: Desk) -> None:
    menu.clear()
    for number, path in enumerate(desk.profile.settings.recent_files, 1):
        action = menu.addAction(f"&{number} {path.name.replace('&', '&&')}")
        action.triggered.connect(lambda _=False, path=path: desk.study.files.open(path))
    if menu.isEmpty():
        menu.addAction(tr("No recent files")).setEnabled(False)
