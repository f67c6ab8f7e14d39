"""The Endgame Tables dialog. A build goes on after it is closed."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QWidget

from kingfisher.desk.tables.controller import TableBuilding, known_endings
from kingfisher.endgames.material import Material
from kingfisher.endgames.needs import needs_for
from kingfisher.i18n import tr
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.widgets import Button, Scroller, label, page


class TablesDialog(Dialog):
    size_in_lines = QSize(30, 27)

    def __init__(self, parent: QWidget, building: TableBuilding) -> None:
        super().__init__(parent, tr("Endgame Tables"))
        self._building = building
        self._speaker = Speaker(self)
        self.status = label()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Share built"))
        self.starts = {
            5: Button(tr("Build &5 Pieces"), lambda: building.build(5)),
            6: Button(tr("Build &6 Pieces"), lambda: building.build(6)),
            7: Button(tr("Build &7 Pieces"), lambda: building.build(7)),
            8: Button(tr("Build &8 Pieces"), lambda: building.build(8)),
        }
        self.needs = {pieces: label() for pieces in self.starts}
        self.stop = Button(tr("&Stop"), building.stop)
        about = tr(
            "Tables tell Otis, and his hints, who wins an ending. You can play while they are "
            "built, or stop and carry on another day."
        )
        offers = [each[pieces] for pieces in self.starts for each in (self.starts, self.needs)]
        contents = QWidget()
        page(contents, label(about), self.status, self.progress, self.stop, *offers).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish().setFocus()
        building.changed.connect(self._refresh)
        building.check(quick=False)
        self._refresh()

    def _refresh(self) -> None:
        status, share = self._building.status, self._building.share_done
        if share is not None:
            text = tr("Building: {percent}% done.").format(percent=int(share * 10) * 10)
        elif status:
            text = known_endings(status.pieces)
        else:
            text = tr("Checking the tables…")
        if self.isVisible() and text != self.status.text():
            self._speaker.say(text)
        self.status.setText(text)
        self.progress.setValue(int(100 * (share or 0)))
        self.stop.setEnabled(share is not None)
        for pieces, button in self.starts.items():
            button.setEnabled(share is None and status is not None and status.pieces < pieces)
        if share is None:
            self._show_needs(status.sizes if status else {})

    def _show_needs(self, sizes: Mapping[Material, int]) -> None:
        for pieces, button in self.starts.items():
            needs = needs_for(pieces, sizes)
            text = str(needs) if needs.seconds else tr("These are built.")
            button.setAccessibleDescription(text)
            self.needs[pieces].setText(text)
