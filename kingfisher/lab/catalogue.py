"""Writes or updates a translator's catalogue."""

import json
import subprocess
import tempfile
from pathlib import Path

import PySide6

from kingfisher.learner.lessons import lesson_texts
from kingfisher.pdn.openings import OPENINGS


def qt_tool(name: str) -> Path:
    """From the package itself, since not every way of installing it makes its launchers."""
    return Path(PySide6.__file__).with_name(name)


def update_catalogue(file: Path) -> None:
    """Lessons and openings are data, so their texts are shown to lupdate as calls of `tr`."""
    texts = [*lesson_texts(), *OPENINGS.values()]
    with tempfile.TemporaryDirectory() as folder:
        calls = Path(folder) / "data.py"
        calls.write_text(
            "".join(f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in texts), "utf-8"
        )
        sources = [Path(__file__).parents[1], calls]
        options = ["-silent", "-extensions", "py", "-locations", "none", "-no-obsolete"]
        subprocess.run([qt_tool("lupdate"), *options, *sources, "-ts", file], check=True)
