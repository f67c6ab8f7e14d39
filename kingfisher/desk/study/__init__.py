"""Studying: a file of games, a place in one of them, and what the engine makes of it."""
