"""The File menu's ways to publish: on paper, as PDF, or as a web page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from kingfisher.desk.paper.article import (
    DIAGRAM_SIGN,
    Newsletter,
    article,
    has_diagram,
    without_sign,
)
from kingfisher.desk.paper.game_pages import lay_out_games
from kingfisher.desk.paper.pages import Layout
from kingfisher.desk.paper.press import Press, Subject
from kingfisher.desk.paper.print_diagram import diagram_image
from kingfisher.desk.paper.problem_sheet import Problem, lay_out_problems, problem_of
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.publishing.newsletter_dialog import Medium, NewsletterDialog, Order
from kingfisher.desk.publishing.web_page import web_page
from kingfisher.desk.study.document import Document
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.pdn import Record
from kingfisher.pdn.tree import join_comments
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.ui.commands import Commands


def _each(records: Sequence[Record], progress: ProgressDialog, task: Task) -> Iterator[Record]:
    for done, record in enumerate(records):
        if task.stop.stopped:
            raise InterruptedError
        task.relay(progress.show_progress)(done, len(records))
        yield record


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._study, self._engines, self._stage = desk.study.controller, desk.engines, desk.stage
        self._press, menu = Press(desk.stage, self), desk.file_menu.addMenu(tr("&Publish a Copy"))
        self._last, self._searches = Order(()), Worker(self)
        self._tabs, in_study = desk.files.tabs, desk.study.commands()
        add = partial(in_study.add, menu)
        add(tr("&Print the Game…"), partial(self._publish_game, Medium.PRINTER), "Ctrl+Shift+P")
        add(tr("The Game as P&DF…"), partial(self._publish_game, Medium.PDF))
        add(tr("The Game as a &Web Page…"), partial(self._publish_game, Medium.WEB))
        menu.addSeparator()
        add(tr("A &Newsletter from This File…"), self._offer_file)
        add(
            tr("A Newsletter from the &Tabs…"), partial(desk.files.read_every_tab, self._offer_tabs)
        )
        menu.addSeparator()
        add(tr("Print a &Sheet of Problems…"), partial(self._press.print, self._problems))
        add(tr("A Sheet of Problems as PD&F…"), partial(self._save_pdf, self._problems))
        in_study.add(
            desk.study.moves_menu, tr("Mark for a &Diagram"), self._toggle_diagram, "Ctrl+Shift+I"
        )
        Commands(desk.stage).add(desk.edit_menu, tr("Copy &Diagram"), self._copy_diagram)

    @property
    def _narrator(self) -> Narrator:
        """A reader has numbered squares, and is none of the players."""
        return Narrator(sides=self._stage.narrator.sides)

    def _toggle_diagram(self) -> None:
        node = self._study.node
        if has_diagram(node):
            self._study.set_comment(without_sign(node.comment))
            self._stage.say(tr("No diagram will be printed here."))
        else:
            self._study.set_comment(join_comments(node.comment, DIAGRAM_SIGN))
            self._stage.say(tr("A diagram will be printed here."))

    def _copy_diagram(self) -> None:
        position, bottom = self._stage.game.position, self._stage.narrator.squares.bottom
        QGuiApplication.clipboard().setImage(diagram_image(position, bottom))
        self._stage.say(tr("The diagram is copied."))

    def _publish_game(self, medium: Medium) -> None:
        records = Document.of_tree(self._study.tree).collection.records
        self._publish(Order(records, columns=1, medium=medium))

    def _offer_file(self) -> None:
        document = self._study.document
        self._offer(document.collection.records, [document.index])

    def _offer_tabs(self) -> None:
        documents = filter(None, (tab.document for tab in self._tabs.all))
        records = [each.collection.records[each.index] for each in documents]
        self._offer(records, range(len(records)))

    def _offer(self, records: Sequence[Record], suggested: Sequence[int]) -> None:
        def chosen(order: Order) -> None:
            self._last = order._replace(records=())
            self._publish(order)

        offer = self._last._replace(records=records)
        NewsletterDialog(self._stage, offer, suggested, self._searches, chosen)

    def _publish(self, order: Order) -> None:
        narrator = self._narrator

        def gather(progress: ProgressDialog, task: Task) -> Newsletter:
            articles = []
            for record in _each(order.records, progress, task):
                if (reading := record.read()).error:
                    raise ValueError(reading.error)
                articles.append(article(reading.tree, narrator))
            return Newsletter(articles, order.title, order.columns)

        def on_paper(progress: ProgressDialog) -> Callable[[Task], Layout]:
            return lambda task: partial(lay_out_games, gather(progress, task))

        def as_page(progress: ProgressDialog) -> Callable[[Task], bytes]:
            return lambda task: web_page(gather(progress, task)).encode(errors="replace")

        match order.medium:
            case Medium.PRINTER:
                self._press.print(on_paper)
            case Medium.PDF:
                self._save_pdf(on_paper)
            case Medium.WEB:
                self._press.save({"html": tr("Web page")}, as_page, self._source())

    def _problems(self, progress: ProgressDialog) -> Callable[[Task], Layout]:
        records, narrator = self._study.document.collection.records, self._narrator

        def gather(task: Task) -> Layout:
            engine, problems = self._engines.adviser(), list[Problem]()
            for record in _each(records, progress, task):
                problems += filter(None, [problem_of(record, narrator, engine, task.stop)])
            if not problems:
                raise ValueError(tr("None of these games starts from a set-up position."))
            return partial(lay_out_problems, problems)

        return gather

    def _save_pdf(self, subject: Subject) -> None:
        self._press.save_pdf(subject, self._source())

    def _source(self) -> Path:
        return self._study.document.path or Path.home() / tr("game")
