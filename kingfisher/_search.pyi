"""The search has no Python names: see _search.pxd, and engine/_deepening.pyx for its caller."""
