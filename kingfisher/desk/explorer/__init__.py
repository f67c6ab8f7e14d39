"""The library of a person's files: its search, and the opening explorer."""
