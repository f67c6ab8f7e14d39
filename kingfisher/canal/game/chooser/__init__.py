"""Choose a Game: Otis at a level, two people or an added engine, and on what terms."""
