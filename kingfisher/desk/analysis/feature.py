"""The Analysis tab and menu. The engine runs while the tab is in view."""

from functools import partial

from PySide6.QtCore import QObject

from kingfisher.desk.analysis.controller import Analysis
from kingfisher.desk.analysis.facts import AnalysisRemark
from kingfisher.desk.analysis.panel import AnalysisTab
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr

SPOKEN_CANDIDATES = 3


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._study = study = desk.study
        self._stage, self._panel = desk.stage, study.panel
        self.analysis = analysis = Analysis(study.board, desk.profile, desk.engines)
        self.tab = AnalysisTab(study.controller, analysis, desk.stage)
        self._panel.add_tab(self.tab, tr("&Analysis"), share=5)
        self._panel.tab_changed.connect(self._follow_tab)
        analysis.failed.connect(study.announcer.tell)
        study.board.moved_on.connect(self._follow_position)
        study.rested.connect(analysis.stop)
        menu = desk.study_menu.addMenu(tr("A&nalysis"))
        add = partial(study.commands(analysis.updated).add, menu)
        with_lines = partial(add, when=lambda: analysis.candidates)
        toggle = add(tr("Start or &Stop the Analysis"), self._toggle, "Ctrl+E")
        desk.add_tool(toggle, "analyse", tr("Analyse"))
        add(tr("&What the Analysis Says"), self._tell, "W")
        with_lines(tr("&Insert the Line"), self.tab.insert)
        with_lines(tr("&Copy the Line"), self.tab.copy)
        add(tr("Analysis &Options…"), self.tab.choose_settings)

    def _tell(self) -> None:
        self._panel.show_tab(self.tab)
        candidates = self.analysis.candidates[:SPOKEN_CANDIDATES]
        self._study.announcer.tell(self.analysis.standing, *candidates)

    def _toggle(self) -> None:
        if self._panel.shows(self.tab):
            self._panel.show_tab(self._panel.comment)
            self._stage.focus_board()
        else:
            self._panel.show_tab(self.tab)
            self.tab.lines.setFocus()

    def _follow_tab(self) -> None:
        if self.analysis.started:
            self._study.announcer.tell(AnalysisRemark.STOPPED)
        self._follow_position()

    def _follow_position(self) -> None:
        if self._study.is_on_stage() and self._panel.shows(self.tab):
            self.analysis.start()
        else:
            self.analysis.stop()
