from kingfisher.core._tables import Reader
from kingfisher.core.board import Board

class Prover:
    def __init__(
        self, reader: Reader, full_room: int, winner_spent: list[Board], loser_spent: list[Board]
    ) -> None: ...
    def wins(self, board: Board, room: int, quickest: bool, effort: int) -> bool | None: ...
