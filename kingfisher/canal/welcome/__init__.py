"""Home: Otis greets the player, beside a big picture for each thing to do."""
