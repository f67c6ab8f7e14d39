"""Otis as company: his faces, his remarks, and what he offers after a game."""
