"""The search has no Python names: see _search.pxd, and engine/_searcher.pyx for its caller."""
