"""The Settings dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from PySide6.QtWidgets import QCheckBox, QSpinBox, QVBoxLayout, QWidget

from kingfisher.i18n import tr
from kingfisher.storage.preferences import (
    SCAN_SECONDS,
    TEXT_SIZES,
    ReadAloud,
    Settings,
    Speed,
    ThemeChoice,
)
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.settings.speech_test import SpeechTest
from kingfisher.ui.settings.theme_preview import ThemePreview
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.theme import theme_for
from kingfisher.ui.widgets import Choice, Scroller, Tabs, label, label_for


class SettingsDialog(Dialog):
    """A window with settings of its own gives their pages from `_own_pages`."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Settings"))
        self._settings = settings
        self._readers: dict[str, Callable[[], Any]] = {}
        self._tabs = Tabs(tr("Settings"))
        pages = {
            **self._own_pages(),
            tr("Loo&k and Sound"): self._look(),
            tr("S&peech"): self._speech(),
            tr("One S&witch"): self._one_switch(),
        }
        for title, controls in pages.items():
            self._page(title, *controls)
        self.column.addWidget(self._tabs)
        self.finish(tr("&OK"), tr("&Cancel"))
        self.accepted.connect(self._apply)
        first = cast("Choice[Any]", next(iter(pages.values()))[0])
        first.buttons[first.chosen].setFocus()

    def _own_pages(self) -> dict[str, list[QWidget]]:
        return {}

    def _look(self) -> list[QWidget]:
        themes = {
            ThemeChoice.CANAL: tr("Canal, following the system"),
            ThemeChoice.CANAL_LIGHT: tr("Canal by day"),
            ThemeChoice.CANAL_DARK: tr("Canal by night"),
            ThemeChoice.HIGH_CONTRAST: tr("High contrast"),
            ThemeChoice.CLASSIC: tr("Classic red and white"),
        }
        sizes = {size: tr("{number}%").format(number=size) for size in TEXT_SIZES}
        speeds = {
            Speed.SLOW: tr("Slow"),
            Speed.NORMAL: tr("Normal"),
            Speed.FAST: tr("Fast"),
            Speed.INSTANT: tr("Instant"),
        }
        return [
            self._theme(themes),
            self._choice(tr("Te&xt size"), "text_size", sizes, columns=3),
            self._choice(tr("&Move speed"), "speed", speeds, columns=2),
            self._switch(tr("&Reduced motion"), "reduced_motion"),
            self._switch(tr("Show square &numbers"), "label_squares"),
            self._switch(tr("&Sounds"), "sound"),
            self._switch(tr("Otis ch&ats"), "otis_talks"),
        ]

    def _theme(self, names: Mapping[ThemeChoice, str]) -> QWidget:
        choice, preview = self._choice(tr("&Theme"), "theme", names), ThemePreview()
        choice.changed.connect(lambda: preview.show_theme(theme_for(choice.chosen)))
        preview.show_theme(theme_for(choice.chosen))
        choice.grid.addWidget(preview, 0, 1, len(names), 1)
        choice.grid.setColumnStretch(1, 1)
        return choice

    def _speech(self) -> list[QWidget]:
        reading = {
            ReadAloud.OFF: tr("Off"),
            ReadAloud.ON: tr("On, but not over a screen reader"),
            ReadAloud.ALWAYS: tr("Always"),
        }
        return [
            self._choice(tr("&Read to me"), "read_aloud", reading),
            self._squares(),
            self._choice(tr("&Length"), "brief_speech", {False: tr("Full"), True: tr("Brief")}),
            self._switch(tr("Sa&y my own moves"), "hear_own_moves"),
            self._switch(tr("Remin&d me which way my men go"), "direction_reminders"),
            self._switch(tr("Play a sound for &each square"), "square_sounds"),
            self._switch(tr("Show the board as te&xt too"), "text_view"),
            self._switch(tr("Show the By Ear &menu and the move box"), "by_ear_menu"),
            SpeechTest(Speaker(self)),
        ]

    def _squares(self) -> QWidget:
        """One choice for two preferences, since only letters can be phonetic."""
        now = self._settings.preferences
        names = {
            (False, False): tr("Numbers, like 11"),
            (True, False): tr("Letter and row, like c3"),
            (True, True): tr("Phonetic letter and row, like charlie 3"),
        }
        chosen = now.letter_squares, now.letter_squares and now.phonetic_letters
        choice = Choice(tr("&Squares"), names, chosen)
        self._readers["letter_squares"] = lambda: choice.chosen[0]
        self._readers["phonetic_letters"] = lambda: choice.chosen[1]
        return choice

    def _one_switch(self) -> list[QWidget]:
        pace = QSpinBox(minimum=SCAN_SECONDS[0], maximum=SCAN_SECONDS[-1])
        pace.setValue(self._settings.preferences.scan_seconds)
        self._readers["scan_seconds"] = pace.value
        how = tr("A ring steps from choice to choice. Space, Enter or a click takes one.")
        switch = self._switch(tr("Play with one &switch"), "scanning")
        switch.setAccessibleDescription(how)
        return [switch, label(how, "quiet"), label_for(tr("Seconds on &each choice:"), pace), pace]

    def _page(self, title: str, *controls: QWidget) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        for control in controls:
            column.addWidget(control)
        column.addStretch()
        self._tabs.addTab(Scroller(page), title)

    def _choice(
        self, title: str, key: str, options: Mapping[Any, str], columns: int = 1
    ) -> Choice[Any]:
        choice = Choice(title, options, getattr(self._settings.preferences, key), columns)
        self._readers[key] = lambda: choice.chosen
        return choice

    def _switch(self, text: str, key: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self._settings.preferences, key))
        self._readers[key] = box.isChecked
        return box

    def _apply(self) -> None:
        chosen = {key: read() for key, read in self._readers.items()}
        self._settings.change(replace(self._settings.preferences, **chosen))
