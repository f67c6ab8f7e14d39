"""What both windows know of a learner: the lessons and puzzles, their record, and their skills."""
