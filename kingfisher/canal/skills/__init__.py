"""One page that shows a player getting better, with their statistics behind it."""
