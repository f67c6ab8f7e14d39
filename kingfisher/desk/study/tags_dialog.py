"""Editing a game's tags."""

import re
from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFormLayout, QWidget

from kingfisher.desk.game_table import result_names
from kingfisher.i18n import tr
from kingfisher.pdn.tags import HOUSE_RULE_TAG, UNFINISHED, read_tag
from kingfisher.rules import Side
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import LineEdit, TextBox
from kingfisher.ui.widgets import Choice, Scroller, label, label_for

LONGEST_VALUE = 32_000  # characters
# These say how the moves are to be read, so they are not a matter of typing.
_FIXED = ("FEN", "GameType", "Variant", HOUSE_RULE_TAG)
_LINE = re.compile(r'\[?\s*([^\W\d_][\w-]*)\s*(?:[:=]\s*(.*)|"(.*)"\s*\]?)')
_ISO_DATE = re.compile(r"([0-9]{4})[-/]([0-9]{2})[-/]([0-9]{2})")


class TagsDialog(Dialog):
    size_in_lines = QSize(30, 0)

    def __init__(
        self, stage: Stage, tags: Mapping[str, str], on_done: Callable[[dict[str, str]], None]
    ) -> None:
        super().__init__(stage, tr("Tags"))
        self._tags, self._on_done, self._speaker = tags, on_done, Speaker(self)
        narrator = stage.narrator
        names = {
            "Black": tr("&First player ({side}):").format(side=narrator.side(Side.BLACK)),
            "White": tr("Secon&d player ({side}):").format(side=narrator.side(Side.WHITE)),
            "Event": tr("&Event:"),
            "Site": tr("&Place:"),
            "Date": tr("Da&te:"),
            "Round": tr("Rou&nd:"),
            "Annotator": tr("Notes &by:"),
        }
        form = QFormLayout(contents := QWidget())
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.fields = {name: LineEdit() for name in names}
        for name, field in self.fields.items():
            field.setMaxLength(LONGEST_VALUE)
            field.setText(tags.get(name, ""))
            caption = label_for(names[name], field)
            caption.setWordWrap(False)
            form.addRow(caption, field)
        self.fields["Date"].setPlaceholderText(tr("like 1955.03.28"))
        result = tags.get("Result") or UNFINISHED
        results = result_names(narrator)
        results.setdefault(result, result.replace("&", "&&"))
        self.result_choice = Choice(tr("&Result"), results, result, columns=2)
        self._own = {*names, "Result", *_FIXED}
        self.others = TextBox()
        self.others.setPlainText(
            "\n".join(f"{name}: {value}" for name, value in tags.items() if name not in self._own)
        )
        self.others.setMaximumHeight(5 * self.fontMetrics().height())
        self.trouble = label(look="trouble")
        form.addRow(self.result_choice)
        form.addRow(label_for(tr("Other ta&gs, one on a line, as Name: value"), self.others))
        form.addRow(self.others)
        self.column.addWidget(Scroller(contents))
        self.column.addWidget(self.trouble)
        self.finish(tr("&Apply"), tr("&Cancel"))
        self.fields["Black"].setFocus()

    def accept(self) -> None:
        try:
            tags = self._entered()
        except ValueError as error:
            self.trouble.setText(str(error))
            self.others.setFocus()
            self._speaker.say(str(error))
        else:
            super().accept()
            self._on_done(tags)

    def _entered(self) -> dict[str, str]:
        """The tags that the game had keep their order."""
        old = self._tags
        tags = {name: value for name, value in old.items() if name in _FIXED}
        for name, field in self.fields.items():
            text = field.text().strip()
            if field.text() == old.get(name):
                tags[name] = old[name]
            elif text:
                date = name == "Date" and _ISO_DATE.fullmatch(text)
                tags[name] = ".".join(date.groups()) if date else text
        if self.result_choice.chosen != UNFINISHED or "Result" in old:
            tags["Result"] = self.result_choice.chosen
        for line in filter(None, map(str.strip, self.others.toPlainText().splitlines())):
            if not (found := _LINE.fullmatch(line)):
                cause = tr("{text!r} is not a tag. Write one like Board: 3.")
                raise ValueError(cause.format(text=line[:60]))
            name, _ = read_tag(f'[{found[1]} ""]')
            if name not in old:
                name = name[0].upper() + name[1:]  # as the standard has them
            if name in tags or name in _FIXED:
                raise ValueError(
                    tr("The tag {name} is given twice, or cannot be set here.").format(name=name)
                )
            tags[name] = found[2] or found[3] or ""
        return {name: tags[name] for name in (*old, *tags) if name in tags}
