"""The board and the cards beside it, which show one mode at a time."""

from kingfisher.ui.stage.stage import Stage

__all__ = ["Stage"]
