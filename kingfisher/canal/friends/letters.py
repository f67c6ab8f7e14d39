"""Copying and pasting letters, and saying how one is getting on."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from kingfisher.canal.friends import words
from kingfisher.canal.friends.courier import Courier
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.post import as_text, parcels_in
from kingfisher.canal.friends.record import Friends, Reading
from kingfisher.i18n import tr

Report = Callable[[str], object]


class Letters:
    def __init__(self, friends: Friends, courier: Courier) -> None:
        self.friends, self.courier = friends, courier

    def delivery(self, friend: Friend) -> str:
        if friend in self.friends.out_of_step:
            return words.out_of_step(friend)
        if not self.friends.is_saved:
            return tr("Nothing can be sent until Kingfisher is able to save.")
        if not friend.logs.mine.length:
            return ""
        return words.delivery_text(friend, self.friends.way, self.courier.health)

    def copy(self, friend: Friend, report: Report) -> None:
        if parcels := self.friends.copy_for(friend):
            QGuiApplication.clipboard().setText(as_text(parcels))
            report(tr("The letter is copied. Paste it into a message to your friend."))
        else:
            report(self.delivery(friend) or words.standing(friend))

    def paste(self, report: Report) -> None:
        """What a letter brings is told as it would be from a relay."""
        try:
            parcels = parcels_in(QGuiApplication.clipboard().text())
        except ValueError as cause:
            report(str(cause))
            return
        before = self._known()
        reading = max(map(self.friends.take, parcels))
        if reading is not Reading.NEWS or before == self._known():
            report(words.reading_text(reading))

    def _known(self) -> list[tuple[str, int]]:
        return [(friend.name, friend.logs.theirs.length) for friend in self.friends.everyone]
