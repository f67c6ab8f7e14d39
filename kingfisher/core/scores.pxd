# Scores are hundredths of a man for the side to move. engine/scores.py reads the same bands.

ctypedef int Score
ctypedef int Depth

cdef enum:
    DRAW = 0
    MAN = 100
    # No evaluation goes beyond this.
    MOST_EVALUATION = 3000
    # From here up the tables say that the game is won...
    DECIDED = 5000
    TABLE_WIN = 10000
    # ...and from here up the win is forced within the draw rules, in WIN - score plies.
    PROVED = 29000
    WIN = 30000
    UNBOUNDED = 31000
    NO_SCORE = 32000


cdef inline int clamp(int value, int limit) noexcept nogil:
    return max(-limit, min(limit, value))


cdef inline int magnitude(int value) noexcept nogil:
    return -value if value < 0 else value


cdef inline Score nearer(Score score, int plies) noexcept nogil:
    """A score as seen that many plies further on, where a win or a loss is that much nearer."""
    if score >= DECIDED:
        return score + plies
    return score - plies if score <= -DECIDED else score
