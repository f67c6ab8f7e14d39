"""The engine. Nothing here knows Qt."""

from kingfisher.core._stop_token import StopToken
from kingfisher.engine.alpha_beta import SearchResult
from kingfisher.engine.engine import ADVICE_HASH_MB, SHARP_NODES, Engine

__all__ = ["ADVICE_HASH_MB", "SHARP_NODES", "Engine", "SearchResult", "StopToken"]
