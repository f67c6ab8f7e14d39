from kingfisher.endgames.results_builder._rosters import Armies

class Matrix:
    def __init__(self, rows: Armies, columns: Armies) -> None: ...

class Results:
    rows: Armies
    columns: Armies
    won: Matrix
    safe: Matrix
    bytes: int
    share_of_table: float
    page_count: int
    def __init__(self, rows: Armies, columns: Armies) -> None: ...

def transpose(
    source: Results, target: Results, other_side: bool, first_page: int, end_page: int
) -> None: ...
