"""Analysis that is remembered."""

from contextlib import closing
from functools import partial

from screens import paste

import kingfisher as kf
from kingfisher.desk.analysis.facts import Candidate
from kingfisher.desk.analysis.memory import AnalysisMemory, Result
from kingfisher.play.engines import Engines
from kingfisher.rules.game import game_after


class Limited(kf.Engine):
    def __init__(self, depth, **options):
        super().__init__(book=False, **options)
        self._deepest = depth

    def analyse(self, game, *, seconds, **rest):
        return super().analyse(game, depth=self._deepest, **rest)


def test_the_deepest_result_is_shown_at_once_and_only_a_deeper_one_replaces_it(start):
    for depth, before, after in (
        (6, "The engine is off.", "Depth 6."),
        (3, "Depth 6. Remembered.", "Depth 6. Remembered; now at 3."),
        (8, "Depth 6. Remembered.", "Depth 8."),
    ):
        player = start(engines=Engines(adviser=partial(Limited, depth)))
        paste(player, "11-15 23-19 9-14" if depth == 6 else "9-14 23-19 11-15")
        player.keys("Ctrl+PgDown")
        standing = player.analysis_tab.standing
        assert standing.text().endswith(before)
        player.keys("Ctrl+E")
        player.wait_until(lambda shown=standing, after=after: shown.text().endswith(after))
        player.quit()


def result(game, depth):
    return Result(depth, [Candidate(game.turn, (game.legal_moves()[0],), 0.5, 3)])


def test_it_is_bounded_and_what_was_looked_at_longest_ago_goes(tmp_path):
    games = [game_after([move]) for move in ("9-13", "9-14", "10-14")]
    with closing(AnalysisMemory(tmp_path / "a", most=2)) as memory:
        for game in games:
            memory.keep("", game, result(game, 5))
            assert memory.recall("", games[0], 1) == result(games[0], 5)
        assert [bool(memory.recall("", game, 1)) for game in games] == [True, False, True]
        assert (memory.recall("another", games[0], 1), memory.recall("", games[0], 2)) == (
            None,
        ) * 2


def test_a_result_is_not_taken_for_one_where_a_repetition_looms(tmp_path):
    fen = "B:WK32:BK1"
    fresh, again = kf.Game(fen), game_after(["1-5", "32-28", "5-1", "28-32"], fen)
    with closing(AnalysisMemory(tmp_path / "a")) as memory:
        memory.keep("", again, result(again, 5))
        assert (memory.recall("", fresh, 1), memory.recall("", again, 1).depth) == (None, 5)


def test_a_damaged_file_is_made_afresh(tmp_path):
    (path := tmp_path / "a").write_bytes(b"junk" * 500)
    with closing(AnalysisMemory(path)) as memory:
        game = kf.Game()
        assert memory.recall("", game, 1) is None
        memory.keep("", game, result(game, 5))
        assert memory.recall("", game, 1).depth == 5
