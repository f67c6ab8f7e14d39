"""The Settings dialog."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox, QVBoxLayout, QWidget

from kingfisher.i18n import tr
from kingfisher.players.levels import RUNGS
from kingfisher.rules import Side
from kingfisher.storage.preferences import (
    SCAN_SECONDS,
    TEXT_SIZES,
    Level,
    ReadAloud,
    Settings,
    SideChoice,
    Speed,
    ThemeChoice,
)
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.level_names import level_name
from kingfisher.ui.theme import theme_for
from kingfisher.ui.theme_preview import ThemePreview
from kingfisher.ui.widgets import Choice, Scroller, Tabs, label, label_for


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, game_under_way: bool) -> None:
        super().__init__(parent, tr("Settings"))
        self._settings = settings
        self._readers: dict[str, Callable[[], Any]] = {}
        self._tabs = Tabs(tr("Settings"))
        level = self._level()
        self._page(tr("&Game"), level, *self._next_game(game_under_way), self._coach())
        self._page(tr("Loo&k and Sound"), *self._look())
        self._page(tr("S&peech"), *self._speech())
        self._page(tr("One S&witch"), *self._one_switch())
        self.column.addWidget(self._tabs)
        self.finish(tr("&OK"), tr("&Cancel"))
        self.accepted.connect(self._apply)
        level.buttons[level.chosen].setFocus()

    def _level(self) -> Choice[Level]:
        level = self._choice(tr("&Level"), "level", {each: level_name(each) for each in Level})
        rung = QSpinBox(minimum=RUNGS[0], maximum=RUNGS[-1], value=self._settings.preferences.rung)
        self._readers["rung"] = rung.value
        caption = label_for(tr("&Rung, 1 to 10:"), rung)
        caption.setWordWrap(False)
        row = list(Level).index(Level.CUSTOM)
        level.grid.addWidget(caption, row, 1)
        level.grid.addWidget(rung, row, 2)
        rung.setEnabled(level.chosen is Level.CUSTOM)
        level.buttons[Level.CUSTOM].toggled.connect(rung.setEnabled)
        return level

    def _next_game(self, game_under_way: bool) -> list[QWidget]:
        first, second = (self._settings.preferences.theme.side_names.of(side)[0] for side in Side)
        sides = {
            SideChoice.CHOCOLATE: tr("{side} (moves first)").format(side=first),
            SideChoice.SHORTBREAD: second,
            SideChoice.TAKE_TURNS: tr("Take turns"),
        }
        rules = {False: tr("Compulsory"), True: tr("Captures optional (house rule)")}
        title = tr("{setting} (from the next game)") if game_under_way else "{setting}"
        return [
            self._choice(title.format(setting=tr("&Side")), "side", sides),
            self._choice(title.format(setting=tr("&Jumps")), "captures_optional", rules),
        ]

    def _coach(self) -> QWidget:
        return self._switch(tr("Coac&h: warn me before I lose pieces"), "coach")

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
        names = {False: tr("Numbers, like 11"), True: tr("Letter and row, like c3")}
        reading = {
            ReadAloud.OFF: tr("Off"),
            ReadAloud.ON: tr("On, but not over a screen reader"),
            ReadAloud.ALWAYS: tr("Always"),
        }
        return [
            self._choice(tr("&Read to me"), "read_aloud", reading),
            self._choice(tr("&Squares"), "letter_squares", names),
            self._choice(tr("&Length"), "brief_speech", {False: tr("Full"), True: tr("Brief")}),
            self._switch(tr("Show the board as te&xt too"), "text_view"),
        ]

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
