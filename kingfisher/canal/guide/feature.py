"""Shows a kind of move whenever it is asked for, until the player has made one."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QObject, Qt

from kingfisher.canal.game.mode import Playing
from kingfisher.canal.guide.facts import Kind, kind_of
from kingfisher.canal.window import Canal
from kingfisher.rules import Move, Position, Side

VERSION = 1


class _Stored(Struct):
    learned: list[Kind]


class _Shown(NamedTuple):
    position: Position
    move: Move
    bottom: Side  # It is shown afresh if the board is turned round.


class Feature(QObject):
    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        self._stage, self._file = canal.stage, canal.profile.json_file("guide.json")
        self._asked: _Shown | None = None
        self._shown: _Shown | None = None
        for signal in (canal.stage.updated, canal.stage.entered):
            signal.connect(self._follow)
        # Whether it moves depends on preferences that the board has only by then.
        for signal in (canal.stage.first_painted, canal.stage.preferences_changed):
            signal.connect(self._show_afresh, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def _learned(self) -> set[Kind]:
        return set((self._file.load(VERSION, _Stored) or _Stored([])).learned)

    def _follow(self) -> None:
        stage, board = self._stage, self._stage.board
        self._note_answer()
        move, bottom = self._new_move(), stage.narrator.squares.bottom
        self._asked = _Shown(board.game.position, move, bottom) if move else None
        busy = board.selection.held or board.arrows or (move and board.state().imagined)
        if (shown := None if busy else self._asked) != self._shown:
            self._shown = shown
            stage.demonstrate(shown.move if shown else None)

    def _show_afresh(self) -> None:
        if self._shown:
            self._stage.demonstrate(self._shown.move)

    def _note_answer(self) -> None:
        game, asked = self._stage.game, self._asked
        if asked and game.moves and game.positions[-2] == asked.position:
            self._learned.add(kind_of(game.moves[-1], asked.position))
            self._file.save(VERSION, _Stored(sorted(self._learned)))

    def _new_move(self) -> Move | None:
        """A puzzle's answer is its own secret, unless there is only one move."""
        mode = self._stage.mode
        moves, position = mode.board.selection.moves, mode.board.game.position
        saved = mode.controller.saved if isinstance(mode, Playing) else None
        if not moves or (saved and (saved.is_practice or saved.control)):  # No beginner's game.
            return None
        alike = saved and len({kind_of(it, position) for it in moves}) == 1
        move = mode.wanted_move() or (moves[len(moves) // 2] if alike or not moves[1:] else None)
        return move if move and kind_of(move, position) not in self._learned else None
