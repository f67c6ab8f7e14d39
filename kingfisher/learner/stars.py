"""The stars that a lesson earns."""

MOST_STARS = 3


def lesson_key(key: str) -> str:
    return f"lesson/{key}"


def stars_for(slips: int) -> int:
    """Of a lesson, where a slip is a wrong move or a hint."""
    return MOST_STARS - (slips > 0) - (slips > 3)
