"""The game by ear, by keys and by one switch, in either window."""
