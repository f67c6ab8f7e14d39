"""The board: a scene that draws a BoardState, and a view that takes the input."""
