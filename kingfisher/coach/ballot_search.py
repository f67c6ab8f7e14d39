"""Finding an opening by its number, its moves or its name, as people type them."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from kingfisher.coach.ballots import Ballot, ballot_of
from kingfisher.pdn.tags import DASHES
from kingfisher.rules import MoveError
from kingfisher.rules.game import game_after

_MOVE = re.compile(rf"([0-9]{{1,2}})\s*(?:[{DASHES}x:]|to)\s*([0-9]{{1,2}})")
_MOVE_NUMBER = re.compile(r"(?<![\w-])[1-9]\.+(?=\s*[0-9])")
_FILLERS = {"the", "acf", "no", "number", "opening", "without", "and"}
_PLIES = 3


def find_ballots(
    text: str, ballots: Sequence[Ballot], name_of: Callable[[Ballot], str]
) -> list[Ballot]:
    """Those that begin with the moves typed come first. Other orders of them count too."""
    text = _MOVE_NUMBER.sub(" ", text.casefold())
    paths = [(int(origin), int(to)) for origin, to in _MOVE.findall(text)][:_PLIES]
    rest = _MOVE.sub(" ", text)
    numbers = {int(number) for number in re.findall("[0-9]{1,9}", rest)}
    words = set(re.findall(r"[^\W\d_]+", rest)) - _FILLERS
    transposed = None
    with suppress(MoveError):
        transposed = ballot_of(game_after([f"{origin}-{to}" for origin, to in paths]).moves)

    def matches(ballot: Ballot) -> bool:
        own = [move.path for move in ballot.moves]
        # After a move, a lone number may be the next one, half typed.
        begun = [origin for origin, _ in own] if paths and not ballot.removed else []
        name = re.sub(r"\W", "", name_of(ballot).casefold()) if words else ""
        return (
            (ballot == transposed or all(path in own for path in paths[: len(own)]))
            and numbers <= {*(ballot.removed or [ballot.number]), *begun}
            and all(word in name for word in words)
        )

    def in_another_order(ballot: Ballot) -> bool:
        return [move.path for move in ballot.moves[: len(paths)]] != paths

    return sorted(filter(matches, ballots), key=in_another_order)
