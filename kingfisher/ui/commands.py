"""Menu items that know when they apply, and say so when they do not."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, SignalInstance
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Verb
from kingfisher.ui.widgets import plain_name

Key = str | QKeySequence.StandardKey
Condition = Callable[[], object]


class _Conditional(NamedTuple):
    action: QAction
    applies: Condition
    hides: bool
    # A greyed item's key would do nothing in silence, which a listener cannot interpret.
    refusal: QShortcut


class Commands(QObject):
    """One owner's items. They apply only `during` that, and are looked at again on each signal."""

    def __init__(
        self, stage: Stage, *signals: SignalInstance, during: Condition | None = None
    ) -> None:
        super().__init__(stage)
        self._stage, self._during = stage, during
        self._conditionals: list[_Conditional] = []
        for signal in (stage.entered, *signals):
            signal.connect(self.refresh)

    def add(
        self,
        menu: QMenu,
        text: str,
        on_trigger: Callable[[], object],
        *keys: Key,
        when: Condition | None = None,
        within: QWidget | None = None,
        hides: bool = False,
    ) -> QAction:
        """With `within`, the keys work only while that widget holds the focus.

        An item that `hides` is out of sight, and not greyed, while it does not apply.
        """
        action = QAction(text, self)
        action.triggered.connect(lambda: on_trigger())
        menu.addAction(action)
        owner, refusal = within or self._stage.window(), None
        owner.addAction(action)  # So its keys work, whether or not its menu is in the bar.
        if within:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        if conditions := [each for each in (self._during, when) if each]:
            refusal = QShortcut(owner)
            refusal.activated.connect(partial(choose, self._stage, action))
            item = _Conditional(action, lambda: all(met() for met in conditions), hides, refusal)
            self._conditionals.append(item)
            if self._stage.has_mode:
                _refresh(item)
        # Of a standard key's many bindings, keep the usual one. Desktops differ on which it is.
        usual = dict.fromkeys(QKeySequence(key).toString() for key in keys)
        self._stage.key_map.bind(action, refusal, [key for key in usual if key])
        return action

    def add_verb(
        self, menu: QMenu, verb: Verb, text: str, *keys: Key, hides: bool = False
    ) -> QAction:
        """It is answered by whichever mode is on the stage."""

        def applies() -> object:
            handler = self._stage.mode.handlers.get(verb)
            return handler and handler.applies()

        def run() -> None:
            self._stage.mode.handlers[verb].run()

        return self.add(menu, text, run, *keys, when=applies, hides=hides)

    def add_switch(
        self, menu: QMenu, text: str, name: str, told: dict[bool, str], *keys: Key
    ) -> None:
        """It is ticked while the preference of that `name` has the first value in `told`."""
        stage = self._stage

        def toggle() -> None:
            value: Any = not getattr(stage.preferences, name)
            stage.settings.change(replace(stage.preferences, **{name: value}))
            stage.say(told[value])

        def follow() -> None:
            action.setChecked(getattr(stage.preferences, name) == next(iter(told)))

        action = self.add(menu, text, toggle, *keys)
        action.setCheckable(True)
        stage.preferences_changed.connect(follow)
        follow()

    def refresh(self) -> None:
        for item in self._conditionals:
            _refresh(item)


def _refresh(item: _Conditional) -> None:
    possible = bool(item.applies())
    if item.hides:
        item.action.setVisible(possible)
    item.action.setEnabled(possible)
    item.refusal.setEnabled(not possible)


def choose(stage: Stage, action: QAction) -> None:
    """As from its menu, or else with word that it does not apply."""
    if action.isEnabled():
        action.trigger()
    else:
        stage.refuse(tr("{action} is not possible now.").format(action=plain_name(action.text())))


def commands_in(actions: Iterable[QAction]) -> Iterator[QAction]:
    """With those of every submenu in its place."""
    for action in actions:
        if submenu := QMenu.menuInAction(action):
            yield from commands_in(submenu.actions())
        elif not action.isSeparator():
            yield action
