"""What a player keeps between runs. Every format carries a version."""
