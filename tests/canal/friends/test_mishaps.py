"""Two real programs play on through everything that can go wrong between them."""

import random
import time

from canal.friends.rig import CODE, DistantWindow

import kingfisher as kf
from kingfisher.storage.roster import Roster

PATIENCE_SECONDS = 120


def until(ready):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def state(window):
    """How many acts it knows of, how many games have ended, and whether it is at rest."""
    _, acts, games, at_rest = (window.lines("state ") or ["state 0 0 False"])[-1].split()
    return int(acts), int(games), at_rest == "True"


def test_no_game_is_lost_or_forked(request, relays, tmp_path, qapp):
    chance, programs, enough = random.Random(1), [relays(), relays()], tmp_path / "enough"
    orders = {"relays": [each.address for each in programs], "code": CODE, "enough": str(enough)}
    windows = [
        DistantWindow(tmp_path / name, name=name, host=seed == 1, mischief=seed, **orders)
        for seed, name in enumerate(("Coot", "Moorhen"), 1)
    ]
    mishaps = [(each.kill, each.start) for each in windows]
    mishaps += [(programs[0].kill, programs[0].start), (programs[1].wipe, programs[1].start)]
    mishaps += chance.choices(mishaps, k=request.config.getoption("--mishaps") - len(mishaps))

    def play_on(acts):
        goal = min(state(each)[0] for each in windows) + acts
        until(lambda: min(state(each)[0] for each in windows) >= goal)

    try:
        play_on(4)
        while mishaps:
            together = dict(mishaps.pop() for _ in range(min(chance.randint(1, 3), len(mishaps))))
            for harm in together:
                harm()
            for mend in together.values():
                mend()
            play_on(chance.randint(6, 14))
        enough.touch()
        until(lambda: state(windows[0]) == state(windows[1]) and state(windows[0])[2])
    finally:
        for window in windows:
            window.kill()

    acts, ended, _ = state(windows[0])
    print(f"{acts} acts in {ended} games")
    kept = [
        [
            (each.tags["Black"], each.tags["Result"], each.game.moves)
            for each in kf.read_pdn(window.folder / "my-games.pdn")
        ]
        for window in windows
    ]
    assert kept[0] == kept[1]
    assert len(kept[0]) == ended > 0
    assert len({Roster(each.folder).scores.tally(("Coot", "Moorhen")) for each in windows}) == 1
    for window in windows:  # No restart forgot an act.
        counts = [int(line.split()[1]) for line in window.lines("state ")]
        assert counts == sorted(counts)
