"""What happens on the board, without any widgets. Only this package changes a Game."""
