"""Three moments of a finished game, to look at and to try again."""
