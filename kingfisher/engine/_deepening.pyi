"""This has no Python names: see _deepening.pxd, and _searcher.pyx for its caller."""
