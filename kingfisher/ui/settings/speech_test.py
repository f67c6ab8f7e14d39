"""Test Speech, in Settings."""

from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.ui.speech.route import describe_route
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.widgets import Button, label, stack


class SpeechTest(QWidget):
    """Names the route by way of that route, and in print for whoever hears nothing."""

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self._speaker, self.answer = speaker, label()
        stack(self, Button(tr("&Test Speech"), self._test), self.answer)

    def _test(self) -> None:
        self.answer.setText(route := describe_route())
        self._speaker.say(route)
