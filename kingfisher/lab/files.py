"""Writing for jobs that may be killed and run again."""

from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Afterwards the file is either as it was or complete."""
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
