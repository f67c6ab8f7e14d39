"""The File menu's ways to publish: on paper, as PDF, or as a web page."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from kingfisher.desk.file_dialogs import cannot_save, choose_to_save, saved_as
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.publishing.game_pages import lay_out_game
from kingfisher.desk.publishing.pages import Layout, pdf, print_on
from kingfisher.desk.publishing.problem_sheet import Problem, lay_out_problems, problem_of
from kingfisher.desk.publishing.web_page import web_page
from kingfisher.desk.study.document import Document
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.library.backups import replace_file
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.ui.dialog import tell

# Takes what it needs from the study, and returns the rest of the work as a job.
Subject = Callable[[ProgressDialog], Callable[[Task], Layout]]


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._study, self._engines, self._stage = desk.study.controller, desk.engines, desk.stage
        self._worker, menu = Worker(self), desk.file_menu.addMenu(tr("&Publish a Copy"))
        add = partial(desk.study.commands().add, menu)
        add(tr("&Print the Game…"), partial(self._print, self._game), "Ctrl+Shift+P")
        add(tr("The Game as P&DF…"), partial(self._save_pdf, self._game))
        add(tr("The Game as a &Web Page…"), self._save_web_page)
        menu.addSeparator()
        add(tr("Print a &Sheet of Problems…"), partial(self._print, self._problems))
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

    def _print(self, subject: Subject) -> None:
        def go() -> None:
            progress = ProgressDialog(self._stage, tr("Print"), self._worker)
            job = subject(progress)
            progress.run(
                lambda task: print_on(printer, job(task)),
                lambda _: self._stage.say(tr("Sent to the printer.")),
                tr("That cannot be printed."),
            )

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Those systems' own dialogs need a printer, and without one Qt shows nothing.
        if sys.platform in ("win32", "darwin") and not printer.printerName():
            advice = tr("This computer has no printer. Add one, or publish a PDF instead.")
            tell(self._stage, tr("Print"), advice)
            return
        dialog = QPrintDialog(printer, self._stage.window())
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda accepted: go() if accepted else None)
        QDialog.open(dialog)  # Its own open() wants a slot's name.

    def _save_pdf(self, subject: Subject) -> None:
        def make(progress: ProgressDialog) -> Callable[[Task], bytes]:
            job = subject(progress)
            return lambda task: pdf(job(task))

        self._save({"pdf": tr("PDF document")}, make)

    def _save_web_page(self) -> None:
        page = web_page(self._study.tree).encode(errors="replace")
        self._save({"html": tr("Web page")}, lambda _: lambda _: page)

    def _save(
        self, kind: dict[str, str], make: Callable[[ProgressDialog], Callable[[Task], bytes]]
    ) -> None:
        def save(path: Path) -> None:
            progress = ProgressDialog(self._stage, tr("Save"), self._worker)
            job = make(progress)
            progress.run(
                lambda task: replace_file(path, job(task)),
                lambda backup: self._stage.say(saved_as(path, backup)),
                cannot_save(path),
            )

        source = self._study.document.path or Path.home() / tr("game")
        choose_to_save(self._stage, source.with_suffix(f".{next(iter(kind))}"), kind, save)
