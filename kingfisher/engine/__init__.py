"""The engine. Nothing here knows Qt."""

from kingfisher.engine._searcher import StopToken
from kingfisher.engine.alpha_beta import SearchResult
from kingfisher.engine.engine import SHARP_NODES, Engine

__all__ = ["SHARP_NODES", "Engine", "SearchResult", "StopToken"]
