"""Offering, without a dialog, the study edits that were left unsaved."""

from collections.abc import Callable, Sequence

from kingfisher.desk.files.record import UnsavedFile
from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage

Recover = Callable[[UnsavedFile, Callable[[], object]], object]


def offer_unsaved(stage: Stage, files: Sequence[UnsavedFile], recover: Recover) -> None:
    """One at a time. An offer that is dismissed comes again at the next start."""

    def accept() -> None:
        recover(files[0], recovered)

    def recovered() -> None:
        stage.withdraw_offer(accept)
        offer_unsaved(stage, files[1:], recover)

    if files:
        text = tr("Your changes to a study were not saved last time, but they were kept.")
        stage.offer(text, tr("Open the Cha&nges"), accept)
