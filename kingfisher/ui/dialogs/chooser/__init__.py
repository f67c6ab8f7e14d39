"""Choose a Game: Otis at a level, or two people, and a head start for either."""
