"""Choosing a file."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from kingfisher.i18n import tr


def pdn_kind() -> dict[str, str]:
    return {"pdn": tr("Checkers games")}


def choose_to_open(parent: QWidget, folder: Path, then: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("Open"), folder, pdn_kind() | {"*": tr("All files")}, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_save(
    parent: QWidget, suggestion: Path, kinds: Mapping[str, str], then: Callable[[Path], object]
) -> None:
    """`kinds` names each suffix on offer. The chosen one is added where the player types none."""
    dialog = _dialog(parent, tr("Save As"), suggestion.parent, kinds, then)
    suffixes = dict(zip(dialog.nameFilters(), kinds, strict=True))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
    dialog.selectFile(suggestion.name)
    dialog.open()


def _dialog(
    parent: QWidget,
    title: str,
    folder: Path,
    kinds: Mapping[str, str],
    then: Callable[[Path], object],
) -> QFileDialog:
    dialog = QFileDialog(parent.window(), title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(
        [f"{name} ({'*' if suffix == '*' else f'*.{suffix}'})" for suffix, name in kinds.items()]
    )
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
