"""Choosing the games of a newsletter, and its form."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kingfisher.desk.game_table import GameTableDialog, result_names, short_result
from kingfisher.i18n import tr
from kingfisher.narration.tag_words import proper_name
from kingfisher.pdn import Query, Record
from kingfisher.play.worker import Worker
from kingfisher.rules import Side
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Choice, label, label_for

MOST_GAMES = 1000
LONGEST_TITLE = 120


class Medium(Enum):
    PDF = auto()
    WEB = auto()
    PRINTER = auto()


class Order(NamedTuple):
    """What is to be published."""

    records: Sequence[Record]
    title: str = ""
    columns: int = 2
    medium: Medium = Medium.PDF


class NewsletterDialog(GameTableDialog):
    def __init__(
        self,
        stage: Stage,
        last: Order,
        suggested: Sequence[int],
        worker: Worker,
        then: Callable[[Order], None],
    ) -> None:
        """It offers the `records` of `last`, with the `suggested` ones chosen."""
        black, white = map(stage.narrator.side, Side)
        columns = [(tr("No."), 4), (black, 9), (white, 9), (tr("Result"), 5), (tr("Event"), 9)]
        super().__init__(stage, tr("Newsletter"), columns, worker)
        self._records, self._suggested = last.records, suggested
        self._results = result_names(self.narrator)
        advice = tr("Choose games with Shift or Ctrl. They are printed in this order.")
        self.main.insertWidget(0, label(advice))
        self.table.setAccessibleDescription(advice)
        self.player, self.event_name = (
            self.add_field(name, "") for name in (tr("&Player:"), tr("&Event:"))
        )
        self.title = LineEdit()
        self.title.setMaxLength(LONGEST_TITLE)
        self.title.setText(last.title)
        self.columns = Choice(tr("Co&lumns"), {1: tr("One"), 2: tr("Two")}, last.columns)
        media = {
            Medium.PDF: tr("PDF document"),
            Medium.WEB: tr("Web page"),
            Medium.PRINTER: tr("Printed pages"),
        }
        self.medium = Choice(tr("&Make"), media, last.medium)
        self.side.addSpacing(8)
        for part in (label_for(tr("&Title:"), self.title), self.title, self.columns, self.medium):
            self.side.addWidget(part)
        self.accepted.connect(lambda: then(self._order()))
        self.start((0, False))
        self.open_button.setText(tr("P&ublish"))

    def cell(self, key: int, column: int, aloud: bool) -> str:
        tags = self._records[key].tags
        result = tags.get("Result", "")
        shown = self._results.get(result, result) if aloud else short_result(result)
        names = (proper_name(tags, side) for side in Side)
        return (str(key + 1), *names, shown, tags.get("Event", ""))[column]

    def search(self) -> None:
        query, records = Query(self.player.text(), self.event_name.text()), self._records
        if query == Query():
            self._worker.cancel()
            self._show(list(range(len(records))))
        else:
            self._worker.start(
                lambda _: [key for key, each in enumerate(records) if query.matches(each)],
                self._show_found,
            )

    def accept(self) -> None:
        if not self.chosen:
            self.refuse(tr("No game is chosen."))
        elif len(self.chosen) > MOST_GAMES:
            self.refuse(tr("Choose at most {count:,} games.").format(count=MOST_GAMES))
        else:
            super().accept()

    def _show_found(self, rows: list[int]) -> None:
        self._show(rows)
        self.speaker.say(self.count.text())

    def _show(self, rows: list[int]) -> None:
        column, falling = self.order
        if column:
            rows.sort(key=lambda row: self.cell(row, column, False).casefold())
        chosen = self.chosen or self._suggested
        self.show_rows(rows[::-1] if falling else rows, len(self._records), chosen)

    def _order(self) -> Order:
        records = [self._records[key] for key in self.chosen]
        return Order(records, self.title.text().strip(), self.columns.chosen, self.medium.chosen)
