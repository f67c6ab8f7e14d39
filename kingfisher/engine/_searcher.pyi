from collections.abc import Iterable, Sequence

from kingfisher.core._stop_token import StopToken
from kingfisher.core._tables import Reader
from kingfisher.core.board import Board, BoardMove

DEEPEST: int
INSTALLED_BYTES: int
WEIGHT_BYTES: int
CODES: tuple[str, ...]

class Network:
    def __init__(self, weights: bytes, code: str = ...) -> None: ...
    def evaluate(self, boards: Iterable[Board]) -> list[int]: ...

class Searcher:
    def __init__(
        self, network: Network | None, selective: bool, hash_kb: int, threads: int = 1
    ) -> None: ...
    def set_limits(
        self,
        nodes: int | None,
        seconds: float | None,
        usual_seconds: float | None,
        cpu_time: bool,
        stop: StopToken | None,
        watch_signals: bool,
    ) -> None: ...
    def set_tables(self, readers: Sequence[Reader]) -> None: ...
    def set_position(
        self,
        board: Board,
        white_to_move: bool,
        captures_optional: bool,
        past: Sequence[Board | None],
        forget: bool,
        press: bool,
    ) -> None: ...
    def add_move(self, move: BoardMove, bias: int, repeats: bool) -> None: ...
    def deepen(self, last: int, lines: int) -> bool: ...
    @property
    def depth(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    def ranked(self, place: int) -> tuple[int, list[BoardMove]]: ...
