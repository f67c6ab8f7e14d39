"""Checking and building the endgame tables."""
