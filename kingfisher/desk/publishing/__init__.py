"""Games and problems for other people to read: on paper, or in a browser."""
