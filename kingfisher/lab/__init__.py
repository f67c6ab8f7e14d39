"""Matches, benchmarks, and the makers of the weights and the book. Training needs the lab extra."""
