"""Builds the opening book from the engine's own analysis. Run it again to resume or to add more."""

import heapq
import json
from pathlib import Path

from tqdm import tqdm

from kingfisher.disk import write_atomically
from kingfisher.engine import Engine
from kingfisher.engine.book import book_key
from kingfisher.rules import START, Game, Position

# In a level position, the book plays the moves that score within this of the best.
MARGIN = 4
# At a glance, moves within this of the best deserve a search of their own.
CONTENDING = 12
# Lines are analysed cheapest first. Each choice costs this, plus the score that it gives up.
CHOICE_COST = 4
# Tournament games open with any three moves, however poor, so these cost little.
FREE_PLIES = 3

# Position's key -> move's text -> score.
Analysis = dict[str, dict[str, int]]


def read_analysis(path: Path) -> Analysis:
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    whole = [line for line in lines if line.endswith("\n")]
    write_atomically(path, "".join(whole).encode())
    return dict(map(json.loads, whole))


def score_moves(engine: Engine, game: Game, nodes: int) -> dict[str, int]:
    ranked = engine.analyse(game, nodes=max(1, nodes // 3))
    scores = {str(result.move): result.score for result in ranked}
    for result in ranked:
        after = Game(game.position.play(result.move))
        if result.score >= ranked[0].score - CONTENDING and not after.outcome:
            scores[str(result.move)] = -engine.search(after, nodes=nodes).score
    return scores


def explore(path: Path, positions: int, nodes: int) -> dict[Position, dict[str, int]]:
    """The scores of every move in that many positions. They are kept in `path` as they come."""
    engine, analysis = Engine(book=False), read_analysis(path)
    explored: dict[Position, dict[str, int]] = {}
    waiting = [(0, 0, book_key(START), START)]
    with path.open("a") as file, tqdm(total=positions, unit="position", disable=None) as progress:
        while waiting and len(explored) < positions:
            cost, ply, key, position = heapq.heappop(waiting)
            if position in explored or not (moves := position.legal_moves()):
                continue
            if key not in analysis:
                analysis[key] = score_moves(engine, Game(position), nodes)
                print(json.dumps([key, analysis[key]]), file=file, flush=True)
            scores = explored[position] = analysis[key]
            progress.update()
            for move in moves:
                loss = max(scores.values()) - scores[str(move)]
                extra = loss // 4 if ply < FREE_PLIES else loss + CHOICE_COST * (len(moves) > 1)
                after = position.play(move)
                heapq.heappush(waiting, (cost + extra, ply + 1, book_key(after), after))
    return explored


def sound_moves(explored: dict[Position, dict[str, int]]) -> dict[Position, list[str]]:
    """The best moves in each position, once deeper positions have corrected the scores."""
    backed_up: dict[Position, dict[str, int]] = {}

    def value(position: Position) -> int:
        if position not in backed_up:
            scores = backed_up[position] = dict(explored[position])
            for move in position.legal_moves():
                if (after := position.play(move)) in explored:
                    scores[str(move)] = -value(after)
        return max(backed_up[position].values())

    def choices(position: Position) -> list[str]:
        best = value(position)
        # With a win to press or a draw to hold, there is no room for variety.
        margin = max(0, MARGIN - abs(best) // 6)
        return [text for text, score in backed_up[position].items() if score >= best - margin]

    return {position: choices(position) for position in explored if len(explored[position]) > 1}


def run_book(analysis: Path, book: Path, positions: int, nodes: int) -> None:
    sound = sound_moves(explore(analysis, positions, nodes))
    lines = sorted(f"{book_key(position)} {' '.join(moves)}\n" for position, moves in sound.items())
    write_atomically(book, "".join(lines).encode())
