"""What is said about the game: hints, reviews, lessons, puzzles, and their sentences."""
