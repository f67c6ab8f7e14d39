"""Drills of a player's own lines, and problems from their files."""
