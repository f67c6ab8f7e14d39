"""The open tabs, of which the study shows one. The list is stored as it changes."""

from PySide6.QtCore import QObject, QTimer, Signal

from kingfisher.desk.files.record import UnsavedStudies
from kingfisher.desk.files.tab import Tab
from kingfisher.desk.files.tabs_record import StoredTabs, load_tabs, save_tabs
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.document import Document
from kingfisher.storage.profile import Profile

# Stepping through a game is not worth a write for each move.
RESTING_MILLISECONDS = 2000


class OpenTabs(QObject):
    """A blank tab goes when it is left. `last_used` is the one that the last run ended in."""

    changed = Signal()

    def __init__(self, study: StudyController, profile: Profile) -> None:
        super().__init__(study)
        self._study, self._profile, self._unsaved = study, profile, profile.store(UnsavedStudies)
        self._written = stored = load_tabs(profile)
        # Edits that no tab owns up to get a tab too.
        files = {file.name: file for file in reversed(self._unsaved.left_behind())}
        self.all = [
            Tab(
                files.pop(each.kept_in) if each.kept_in in files else self._unsaved.new_file(), each
            )
            for each in stored.tabs
        ]
        self.all += map(Tab, files.values())
        known = 0 <= stored.current < len(stored.tabs) and not files
        self.last_used = self.all[stored.current if known else -1] if self.all else None
        self.current = self._add(study.document, len(self.all))
        self._outline = self._outline_now()
        self._resting = QTimer(self, singleShot=True, interval=RESTING_MILLISECONDS)
        self._resting.timeout.connect(self.store)
        study.updated.connect(self._follow_study)

    def holding(self, document: Document) -> Tab | None:
        return next((tab for tab in self.all if tab.document is document), None)

    def open(self, document: Document, ply: int, *, instead_of: Tab | None = None) -> None:
        beside = self.all.index(instead_of) if instead_of else len(self.all)
        self._turn_to(self.holding(document) or self._add(document, beside), instead_of)
        self._study.load(document, ply)

    def resume(self, tab: Tab, *, instead_of: Tab | None = None) -> None:
        assert tab.document
        self._turn_to(tab, instead_of)
        self._study.resume(tab.document, tab.node, tab.verdicts)

    def drop(self, tab: Tab) -> None:
        """Any but the current one. What is kept of its edits stays on the disk."""
        self.all.remove(tab)
        self._follow_study()

    def discard(self, tab: Tab) -> None:
        tab.file.delete()
        self.drop(tab)

    def move(self, index: int, to: int) -> None:
        self.all.insert(to, self.all.pop(index))
        self._follow_study()

    def store(self) -> None:
        self._resting.stop()
        tabs = [tab for tab in self.all if not (tab.document and tab.document.is_blank)]
        current = next((each for each in (self.current, self.last_used) if each in tabs), None)
        stored = StoredTabs([tab.stored() for tab in tabs], tabs.index(current) if current else 0)
        if stored != self._written:
            self._written = stored
            save_tabs(self._profile, stored)

    def _add(self, document: Document, index: int) -> Tab:
        self.all.insert(index, tab := Tab(self._unsaved.new_file()))
        tab.hold(document)
        return tab

    def _turn_to(self, tab: Tab, instead_of: Tab | None) -> None:
        left, self.current = self.current, tab
        left.verdicts = self._study.verdicts
        blank = left if left.document and left.document.is_blank else None
        for gone in filter(None, {blank, instead_of} - {tab}):
            gone.file.delete()
            self.all.remove(gone)

    def _outline_now(self) -> list[object]:
        return [
            (tab, tab is self.current, tab.title, tab.unsaved, tab.path)
            + ((tab.document.index, tab.document.is_blank) if tab.document else ())
            for tab in self.all
        ]

    def _follow_study(self) -> None:
        self.current.node = self._study.node
        if (outline := self._outline_now()) == self._outline:
            self._resting.start()
        else:
            self._outline = outline
            self.store()
            self.changed.emit()
