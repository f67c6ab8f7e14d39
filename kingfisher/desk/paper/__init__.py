"""Games and problems on paper, for the features that print."""
