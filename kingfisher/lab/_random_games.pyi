from collections.abc import Callable

def random_line(
    plies: int, shared_plies: int, chance: Callable[[], float]
) -> list[tuple[str, str]]: ...
