"""Freezes the installed package into dist/kingfisher-<version>-linux-<arch>.tar.xz.

`make bundle` runs this in an environment that holds only the package and PyInstaller.
"""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

WORK = Path("build/bundle")
MOST_BYTES = 80_000_000

READ_ME = """Kingfisher Canal Checkers {version}

Double-click "kingfisher" to play. To put it in your applications menu, move this folder to where
it can stay, then choose Help, Add to the Applications Menu.

Kingfisher is free software under the MIT licence. The "licences" folder has the terms of all that
comes with it.

It uses Qt {qt} and Qt for Python (PySide6 and Shiboken), copyright The Qt Company Ltd. and other
contributors, unchanged, under the GNU Lesser General Public License version 3. They are the shared
libraries in _internal/PySide6 and _internal/shiboken6, and you may replace them with your own
builds. Their source is at https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/. The notices of the code that Qt itself
includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def gather_licences(folder: Path) -> None:
    licences = folder / "licences"
    licences.mkdir()
    shutil.copy("LICENSE", licences / "Kingfisher.txt")
    shutil.copy(Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", licences / "Python.txt")
    for name in ("LGPL-3", "GPL-3", "Apache-2.0"):
        shutil.copy(f"/usr/share/common-licenses/{name}", licences / f"{name}.txt")
    for name in (
        "boltons",
        "charset-normalizer",
        "msgspec",
        "platformdirs",
        "pyinstaller",
        "PySide6-Essentials",
    ):
        for file in metadata.files(name) or ():
            if {"licenses", "sboms"} & set(file.parts):
                shutil.copy(file.locate(), licences / f"{name}-{file.name}")
    # Qt comes with ICU, whose terms Debian's own ICU package states.
    libraries = [path.name for path in (folder / "_internal").glob("lib*") if not path.is_symlink()]
    owners = subprocess.run(
        ["dpkg", "-S", "libicuuc.so", *libraries], capture_output=True, text=True
    )
    for package in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
        if (terms := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(terms, licences / f"{package}.txt")


def main() -> None:
    version = metadata.version("kingfisher-checkers")
    shutil.copy("kingfisher/__main__.py", WORK / "start.py")
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={WORK}", f"--workpath={WORK}/work"]
    subprocess.run(
        [sys.executable, "-P", "-m", "PyInstaller", *options, ".ci/bundle.spec"], check=True
    )
    folder = WORK / "kingfisher"
    gather_licences(folder)
    text = READ_ME.format(version=version, qt=metadata.version("PySide6-Essentials"))
    (folder / "README.txt").write_text(text)
    archive = Path(f"dist/kingfisher-{version}-linux-{platform.machine()}.tar.xz")
    archive.parent.mkdir(exist_ok=True)
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, f"kingfisher-{version}")
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    if archive.stat().st_size > MOST_BYTES:
        sys.exit("The bundle is over its limit of 80 MB.")


if __name__ == "__main__":
    main()
