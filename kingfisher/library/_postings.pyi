from kingfisher.core.board import Board, BoardMove

BUCKETS: int

class Batch:
    def __init__(self, openings: dict[tuple[int, int, bool], str]) -> None: ...
    def add(
        self,
        text: bytes,
        board: Board,
        white: bool,
        captures_optional: bool,
        game: int,
        result: int,
    ) -> tuple[int, str, str] | None: ...
    def buckets(self) -> list[bytearray]: ...

class Finder:
    bucket: int
    def __init__(self, board: Board, white: bool, either_colour: bool) -> None: ...
    def feed(self, data: bytes, first_game: int) -> None: ...
    def found(self) -> list[tuple[BoardMove | None, list[int], list[int]]]: ...
