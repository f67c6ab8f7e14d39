"""Freezes the installed package into WORK/kingfisher, for the system whose Python runs this."""

import sys
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from licences import gather_licences
from PySide6.QtCore import qVersion

from kingfisher.version import VERSION

READ_ME = """Kingfisher Canal Checkers {version}

Double-click "kingfisher" to play. "kingfisher-cli" is the same program for the command line.
{menu}
Kingfisher is free software under the MIT licence. The "licences" folder has the terms of all that
comes with it.

It uses Qt {qt} and Qt for Python {pyside} (PySide6 and Shiboken), copyright The Qt Company Ltd. and
others, unchanged, under the GNU Lesser General Public License version 3. They are the shared
libraries in _internal/PySide6 and _internal/shiboken6, and you may replace them with your own
builds. The notices of the third-party code inside Qt are in licences/Qt. This software is based in
part on the work of the FreeType Team and of the Independent JPEG Group.

The complete source of these versions is free to download from

    https://download.qt.io/archive/qt/{qt_series}/{qt}/single/
    https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/

Kingfisher's developers also offer that source to anyone who has this program, for no more than the
cost of sending it, for at least three years after they last give out this version. Ask for it where
you got the program.

The parts under the Mozilla Public License, tqdm and on Windows Prism, are unchanged too. Their
source is at

    https://github.com/tqdm/tqdm
    https://github.com/ethindp/prism
"""
MENU = """
To put it in your applications menu, move this folder to where it can stay, then run
"./kingfisher --add-to-menu" in it.
"""


def freeze(work: Path) -> None:
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={work}", f"--workpath={work}/work"]
    PyInstaller.__main__.run([*options, "bundling/kingfisher.spec"])
    folder = work / "kingfisher"
    sources = (work / "sources.txt").read_text("utf-8").splitlines()
    gather_licences({Path(source) for source in sources}, folder / "licences")
    menu = MENU if sys.platform == "linux" else ""
    text = READ_ME.format(
        version=VERSION,
        qt=qVersion(),
        qt_series=qVersion().rpartition(".")[0],
        pyside=metadata.version("PySide6-Essentials"),
        menu=menu,
    )
    (folder / "README.txt").write_text(text)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
