"""The Help menu, and How to Play."""
