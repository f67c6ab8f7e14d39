"""The engine and Otis. Nothing here knows Qt."""

from kingfisher.engine._searcher import StopToken
from kingfisher.engine.alpha_beta import SearchResult
from kingfisher.engine.engine import SHARP_NODES, Engine
from kingfisher.engine.levels import RUNGS, strength
from kingfisher.engine.otis import Otis

__all__ = ["RUNGS", "SHARP_NODES", "Engine", "Otis", "SearchResult", "StopToken", "strength"]
