"""The File menu's ways to publish: on paper, as PDF, or as a web page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from kingfisher.desk.paper.game_pages import lay_out_game
from kingfisher.desk.paper.pages import Layout
from kingfisher.desk.paper.press import Press, Subject
from kingfisher.desk.paper.problem_sheet import Problem, lay_out_problems, problem_of
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.publishing.web_page import web_page
from kingfisher.desk.study.document import Document
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.play.jobs import Task


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._study, self._engines = desk.study.controller, desk.engines
        self._press, menu = Press(desk.stage, self), desk.file_menu.addMenu(tr("&Publish a Copy"))
        add = partial(desk.study.commands().add, menu)
        add(tr("&Print the Game…"), partial(self._press.print, self._game), "Ctrl+Shift+P")
        add(tr("The Game as P&DF…"), partial(self._save_pdf, self._game))
        add(tr("The Game as a &Web Page…"), self._save_web_page)
        menu.addSeparator()
        add(tr("Print a &Sheet of Problems…"), partial(self._press.print, self._problems))
        add(tr("A Sheet of Problems as PD&F…"), partial(self._save_pdf, self._problems))

    def _game(self, _: ProgressDialog) -> Callable[[Task], Layout]:
        tree = Document.of_tree(self._study.tree).tree
        return lambda _: partial(lay_out_game, tree)

    def _problems(self, progress: ProgressDialog) -> Callable[[Task], Layout]:
        records = self._study.document.collection.records

        def gather(task: Task) -> Layout:
            engine, problems = self._engines.adviser(), list[Problem]()
            for done, record in enumerate(records):
                if task.stop.stopped:
                    raise InterruptedError
                task.relay(progress.show_progress)(done, len(records))
                problems += filter(None, [problem_of(record, engine, task.stop)])
            if not problems:
                raise ValueError(tr("None of these games starts from a set-up position."))
            return partial(lay_out_problems, problems)

        return gather

    def _save_pdf(self, subject: Subject) -> None:
        self._press.save_pdf(subject, self._source())

    def _save_web_page(self) -> None:
        page = web_page(self._study.tree).encode(errors="replace")
        self._press.save({"html": tr("Web page")}, lambda _: lambda _: page, self._source())

    def _source(self) -> Path:
        return self._study.document.path or Path.home() / tr("game")
