"""What `version:PYTHON` runs. Every version looks for it under this name."""

from kingfisher.players.hosted import serve
from kingfisher.players.timed_engine import TimedEngine

if __name__ == "__main__":
    serve(lambda: TimedEngine("", helped=False))
