"""Collections of games on disk, and changes to them that lose nothing."""

from kingfisher.library.game_file import GameFile
from kingfisher.library.saving import Changes, Saved, write_pdn

__all__ = ["Changes", "GameFile", "Saved", "write_pdn"]
