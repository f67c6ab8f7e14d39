"""The Endgame Tables dialog. A build goes on after it is closed."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.accessibility import Speaker
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.endgame_building import EndgameBuilding
from kingfisher.ui.widgets import Button, Scroller, label, page


class EndgamesDialog(Dialog):
    size_in_lines = QSize(28, 0)

    def __init__(self, parent: QWidget, building: EndgameBuilding) -> None:
        super().__init__(parent, tr("Endgame Tables"))
        self._building = building
        self._speaker = Speaker(self)
        self.status = label()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Share built"))
        self.starts = {
            5: Button(tr("Build &5 Pieces"), lambda: building.build(5)),
            6: Button(tr("Build &6 Pieces"), lambda: building.build(6)),
        }
        self.stop = Button(tr("&Stop"), building.stop)
        about = tr(
            "Tables make Otis's endings, and his hints, perfect. Six pieces take many minutes and "
            "up to 300 MB of disk. You can play meanwhile, or stop and carry on another day."
        )
        contents = QWidget()
        page(
            contents, label(about), self.status, self.progress, *self.starts.values(), self.stop
        ).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish().setFocus()
        building.changed.connect(self._refresh)
        building.check()
        self._refresh()

    def _refresh(self) -> None:
        status, share = self._building.status, self._building.share_done
        if share is not None:
            text = tr("Building: {percent}% done.").format(percent=int(share * 10) * 10)
        elif status:
            text = tr("Otis knows every ending of up to {count} pieces.").format(
                count=status.pieces
            )
        else:
            text = tr("Checking the tables…")
        if self.isVisible() and text != self.status.text():
            self._speaker.say(text)
        self.status.setText(text)
        self.progress.setValue(int(100 * (share or 0)))
        self.stop.setEnabled(share is not None)
        for pieces, button in self.starts.items():
            button.setEnabled(share is None and status is not None and status.pieces < pieces)
