"""Facts into sentences, for the eye or for the ear."""
