"""Freezes the installed package into WORK/kingfisher, for the system whose Python runs this."""

import sys
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from licences import gather_licences

from kingfisher.version import VERSION

READ_ME = """Kingfisher Canal Checkers {version}

Double-click "kingfisher" to play. "kingfisher-cli" is the same program for the command line.
{menu}
Kingfisher is free software under the MIT licence. The "licences" folder has the terms of all that
comes with it.

It uses Qt {qt} and Qt for Python (PySide6 and Shiboken), copyright The Qt Company Ltd. and other
contributors, unchanged, under the GNU Lesser General Public License version 3. They are the shared
libraries in _internal/PySide6 and _internal/shiboken6, and you may replace them with your own
builds. Their source is at https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/. The notices of the code that Qt itself
includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""
MENU = """
To put it in your applications menu, move this folder to where it can stay, then choose Help, Add
to the Applications Menu.
"""


def freeze(work: Path) -> None:
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={work}", f"--workpath={work}/work"]
    PyInstaller.__main__.run([*options, "bundling/kingfisher.spec"])
    folder = work / "kingfisher"
    sources = (work / "sources.txt").read_text("utf-8").splitlines()
    gather_licences({Path(source) for source in sources}, folder / "licences")
    menu = MENU if sys.platform == "linux" else ""
    text = READ_ME.format(version=VERSION, qt=metadata.version("PySide6-Essentials"), menu=menu)
    (folder / "README.txt").write_text(text)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
