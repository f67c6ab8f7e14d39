"""A game against Otis, another person or an added engine."""
