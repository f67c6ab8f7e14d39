from array import array

from kingfisher.engine.endgames._matrices import Matrix

_Side = tuple[Matrix, Matrix, Matrix]

class Duels:
    count: int
    def __init__(self, attacker: _Side, defender: _Side, halt: array[int]) -> None: ...
    def run(self, first: int, end: int) -> None: ...
