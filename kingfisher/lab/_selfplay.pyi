from kingfisher.engine._searcher import Searcher

VALUE_UNIT: int

def play_games(searcher: Searcher, games: int, nodes: int, seed: int) -> bytes: ...
