"""The analysis table and its options, and the deeper and wider reviews."""

import re
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from screens import COLLECTION, open_file, paste

import kingfisher as kf
from kingfisher.cli import main
from kingfisher.play.engines import Engines

# Black is a man up, and no ending table reaches it.
BLACK_AHEAD = "{}:W21,22,23,24,25,26:B5,6,7,8,9,10,11"


class Watched(kf.Engine):
    def __init__(self, log, **options):
        super().__init__(book=False, **options)
        self._log = log
        log.append(options)

    def search(self, game, *, nodes, **limits):
        self._log.append(nodes)
        return super().search(game, nodes=1000, **limits)

    def search_others(self, game, move, *, nodes, **limits):
        return super().search_others(game, move, nodes=1000, **limits)


def analysed(player, text):
    paste(player, text)
    player.keys("Ctrl+E")
    lines = player.analysis_tab.lines
    player.wait_until(lambda: lines.topLevelItemCount() and lines.topLevelItem(0).text(2))
    return lines


@pytest.mark.parametrize("turn", "BW")
def test_a_score_is_the_first_movers_whoever_is_to_move(player, turn):
    lines = analysed(player, BLACK_AHEAD.format(turn))
    assert lines.headerItem().text(1) == "For Black"
    assert float(lines.topLevelItem(0).text(1)) > 0


@pytest.mark.parametrize(
    ("fen", "told"),
    [
        ("W:WK32,K31,30:BK28,K23,K22,21", "Black is judged to be "),  # a textbook draw
        ("W:WK19,K23:B12,K28", "White wins with best play. From the endgame tables."),
        ("B:WK19,K23:B12,K28", "It is a draw with best play. From the endgame tables."),
    ],
)
def test_a_judgement_is_told_from_a_proof(player, fen, told):
    paste(player, fen)
    player.keys("Ctrl+E")
    player.wait_until(lambda: player.analysis.candidates)
    assert player.analysis_tab.standing.text().startswith(told)


def test_the_options_reach_the_engine_and_the_table(start):
    log = []
    player = start(engines=Engines(adviser=partial(Watched, log)))
    lines = analysed(player, "11-15")
    player.button("Options")
    player.dialog.lines.setValue(2)
    player.dialog.threads.setValue(2)
    threads = player.dialog.threads.value()
    player.button("64 MB")
    player.button("OK")
    player.wait_until(lambda: lines.topLevelItemCount() == 2)
    player.wait_until(lambda: log[-1] == {"threads": threads, "hash_mb": 64})


def test_a_line_is_copied_inserted_and_undone(player):
    analysed(player, "W:WK6,K9:BK15")
    player.keys("Down")
    chosen = player.analysis_tab.lines.currentIndex().row()
    line = player.analysis.candidates[chosen].line
    player.button("Copy Line")
    assert QGuiApplication.clipboard().text().startswith(f"1... {line[0]} 2. {line[1]} {line[2]} ")
    player.button("Insert Line")
    assert (tuple(player.controller.tree.game().moves), player.moves) == (line, [])
    player.keys("Ctrl+Z")
    assert player.controller.tree.game().moves == []


def test_a_deep_review_searches_ten_times_as_far(start):
    log, least = [], []
    player = start(engines=Engines(adviser=partial(Watched, log)))
    paste(player, BLACK_AHEAD.format("B") + " 11-15 22-18")
    for item in ("Review the Game", "Review It Deeply"):
        log.clear()
        player.menu(item)
        player.wait_until(lambda: not player.reviewing.running)
        least.append(min(nodes for nodes in log if isinstance(nodes, int)))
    assert least[1] == 10 * least[0]


def test_a_summary_lasts_as_long_as_its_main_line_and_notes_are_not_doubled(
    start, home, capsys, use_book
):
    use_book({})
    player = start()
    paste(player, (Path(__file__).parents[2] / "pdn/reports/review-then-edit.pdn").read_text())
    player.keys("Ctrl+R")
    player.wait_until(player.review_tab.graph.isVisible)
    player.menu("Export with Notes")
    player.choose_file(notes := home / "notes.pdn")
    player.wait_until(lambda: player.message.startswith("Saved"))
    assert main(["review", str(notes), "--pdn"]) == 0
    once, twice = (
        re.findall("{.*?}|[(]", " ".join(text.split()))
        for text in (notes.read_text(), capsys.readouterr().out)
    )
    assert (twice, "Better was" in once[0]) == (once, True)

    player.keys("Ctrl+PgUp", "PgDown", "PgDown")
    player.type_move("11-15")
    assert player.review_tab.graph.isVisible()
    player.keys("Ctrl+Up")
    assert not player.review_tab.graph.isVisible()
    assert not player.action("Export with Notes").isEnabled()
    player.keys("Ctrl+Z")
    assert player.review_tab.graph.isVisible()


def test_a_review_under_way_ends_with_its_main_line(player):
    paste(player, "11-15 22-18")
    player.keys("Ctrl+PgDown")
    player.action("Review It Deeply").trigger()
    player.action("Remove from This Move").trigger()
    assert (player.reviewing.running, player.review_tab.start.isVisible()) == (False, True)


def test_a_whole_file_is_reviewed_into_a_copy_with_every_game(player, home):
    blunder = '\n[Black "Bo"]\n[White "Ann"]\n[FEN "B:W22,29:B1,14"]\n14-18 *\n'
    (home / "games.pdn").write_text(COLLECTION + blunder)
    open_file(player, home / "games.pdn")
    player.button("Open")
    player.menu("Review the Whole File")
    player.wait_until(lambda: hasattr(player.dialog, "selectedFiles"))
    player.choose_file(home / "reviewed.pdn")
    player.wait_until(lambda: player.message.startswith("Saved"))
    records = list(kf.read_pdn(home / "reviewed.pdn"))
    assert (len(records), "This lets Ann take one" in records[3].text) == (4, True)
    assert (home / "games.pdn").read_text() == COLLECTION + blunder
