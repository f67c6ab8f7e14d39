"""Facts into sentences. Every narrator has the words for moves and positions; a feature adds its
own by importing the module that registers them."""

from kingfisher.narration import board_words, game_words, obstacle_words, plain_words

__all__ = ["board_words", "game_words", "obstacle_words", "plain_words"]
