"""The results of a person's games against Otis."""
