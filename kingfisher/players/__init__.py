"""Whoever takes a seat without being a person, and the clock. Nothing here knows Qt."""
