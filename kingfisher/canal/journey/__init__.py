"""The canal journey's map."""
