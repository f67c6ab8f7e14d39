"""Putting Kingfisher in a Linux desktop's applications menu."""
