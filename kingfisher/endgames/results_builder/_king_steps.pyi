from array import array

from kingfisher.endgames.results_builder._matrices import Matrix

_Side = tuple[Matrix, Matrix, Matrix]

class KingSteps:
    count: int
    def __init__(self, attacker: _Side, defender: _Side, halt: array[int]) -> None: ...
    def run(self, first: int, end: int) -> None: ...
