"""How a build says how far it has got."""

from collections.abc import Callable

REPORT_SECONDS = 0.05

# Takes the part done, from 0 to 1.
Progress = Callable[[float], object]
