"""Which engine analyses, how many lines it gives, and how much of the computer it may have."""

import os
from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from kingfisher.engine.engine import MOST_HASH_MB
from kingfisher.i18n import tr
from kingfisher.play.engine_list import EngineList
from kingfisher.storage.preferences import ANALYSIS_LINES, ANALYSIS_MB, ANALYSIS_THREADS, Settings
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.engine_choice import engine_choice
from kingfisher.ui.widgets import Choice, Scroller, label_for, page, stack


class AnalysisSettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, engines: EngineList) -> None:
        super().__init__(parent, tr("Analysis Options"))
        self._settings, now = settings, settings.preferences
        self.lines = QSpinBox(maximum=ANALYSIS_LINES[-1], value=now.analysis_lines)
        self.lines.setSpecialValueText(tr("All", "lines of analysis"))
        cores = min(os.cpu_count() or 1, ANALYSIS_THREADS[-1])
        self.threads = QSpinBox(minimum=1, maximum=cores, value=now.analysis_threads)
        sizes = [size for size in ANALYSIS_MB if size <= MOST_HASH_MB]
        texts = {size: tr("{size} MB").format(size=size) for size in sizes}
        self.memory = Choice(tr("&Memory"), texts, min(now.analysis_mb, sizes[-1]), columns=2)
        self._engines = engines
        self.analyst = engine_choice(
            tr("&Analyst"), tr("Kingfisher"), engines.engines, engines.analyst
        )
        counts, own, contents = QFormLayout(), QWidget(), QWidget()
        counts.addRow(label_for(tr("&Lines:"), self.lines), self.lines)
        counts.addRow(label_for(tr("&Threads:"), self.threads), self.threads)
        stack(own, self.memory).insertLayout(0, counts)
        page(contents, self.analyst, own)
        own.setEnabled(not engines.analyst)  # An added engine keeps its own settings.
        self.analyst.buttons[None].toggled.connect(own.setEnabled)
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"))
        self.accepted.connect(self._apply)
        for before, after in pairwise((self.lines, self.threads, *self.memory.buttons.values())):
            self.setTabOrder(before, after)
        (self.analyst.buttons[engines.analyst] if engines.engines else self.lines).setFocus()

    def _apply(self) -> None:
        chosen = replace(
            self._settings.preferences,
            analysis_lines=self.lines.value(),
            analysis_threads=self.threads.value(),
            analysis_mb=self.memory.chosen,
        )
        self._settings.change(chosen)
        self._engines.choose_analyst(self.analyst.chosen)
