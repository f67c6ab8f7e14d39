"""A review of every game in a file, written into copies of them."""

from collections.abc import Callable, Sequence

from kingfisher.coach.review import review
from kingfisher.desk.study.document import Document
from kingfisher.engine import StopToken
from kingfisher.library.game_file import portable_text
from kingfisher.narration.narrator import SideNames
from kingfisher.narration.review_notes import annotate
from kingfisher.pdn import Record, write_tree
from kingfisher.play.engines import Engines


class FileReview:
    """It remembers each finished game, so that a run which was cancelled can be carried on."""

    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._annotated: dict[tuple[str, SideNames], str] = {}

    def run(
        self,
        records: Sequence[Record],
        sides: SideNames,
        stop: StopToken,
        on_progress: Callable[[int, int], object],
    ) -> Document:
        for done, record in enumerate(records):
            on_progress(done, len(records))
            if (record.text, sides) not in self._annotated:
                self._annotated[record.text, sides] = self._reviewed(record, sides, stop)
        return Document.pasted("\n".join(self._annotated[record.text, sides] for record in records))

    def _reviewed(self, record: Record, sides: SideNames, stop: StopToken) -> str:
        reading = record.read()
        if reading.error:
            return portable_text(record)
        verdicts = review(reading.tree.game(), self._engines.adviser, stop=stop)
        if stop.stopped:
            raise InterruptedError
        annotate(reading.tree, verdicts, sides)
        return write_tree(reading.tree)
