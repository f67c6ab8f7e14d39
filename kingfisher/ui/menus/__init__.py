"""The menu bar. Everything that the program can do is in it."""
