"""The terms of whatever a bundle carries, found from the files that went into it."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

# Under Wine, too, this is Debian's folder.
COMMON = Path("/usr/share/common-licenses")
TERMS = re.compile(r"licen[cs]e|copying|notice|sboms", re.IGNORECASE)
# Qt's wheels hold only its commercial terms. It is carried under the LGPL.
QT = re.compile(r"pyside6|shiboken6", re.IGNORECASE)
QT_LIBRARY = re.compile(r"(?:lib)?Qt6(\w+)\.(?:so|dll)")
QT_NOTICES = Path("build/qt-notices")  # fetch-qt-notices fills it
# These have never been without third-party code. Other parts of Qt may be.
QT_WITH_NOTICES = {"core", "gui", "network", "multimedia", "waylandclient"}
OPENED_BY_A_CLICK = (".txt", ".rtf", ".docx")
PUBLIC_DOMAIN = "blessing"  # SQLite's, which has no terms

Package = tuple[str, list[Path]]  # its name, and the files that state its terms


def gather_licences(sources: set[Path], folder: Path) -> None:
    folder.mkdir()
    shutil.copyfile("LICENSE", folder / "Kingfisher.txt")
    for name in ("LGPL-3", "GPL-3", "Apache-2.0"):
        shutil.copyfile(COMMON / name, folder / f"{name}.txt")
    copy_qt_notices(sources, QT_NOTICES, folder / "Qt")
    system = _conda_packages if sys.platform == "win32" else _debian_packages
    for name, terms in (*_wheels(sources), *system(sources)):
        if not terms:
            sys.exit(f"The bundle carries {name}, whose licence was not found.")
        common = os.path.commonpath([file.parent for file in terms])
        for file in terms:  # Several may be called LICENSE, each in a folder of its own.
            title = "-".join((name, *file.relative_to(common).parts))
            ending = "" if file.suffix.lower() in OPENED_BY_A_CLICK else ".txt"
            shutil.copyfile(file, folder / f"{title}{ending}")


def copy_qt_notices(sources: set[Path], notices: Path, folder: Path) -> None:
    """Of the third-party code inside each library of Qt's that is carried."""
    folder.mkdir()
    parts = {found[1].lower() for source in sources if (found := QT_LIBRARY.match(source.name))}
    if not parts:
        sys.exit("No library of Qt's was found in the bundle.")
    for part in sorted(parts):
        pages = list(notices.glob(f"qt{part}-attribution-*"))
        if part in QT_WITH_NOTICES and not pages:
            sys.exit(f"The notices of the code inside Qt's {part} library are not in {notices}.")
        for page in pages:
            shutil.copy(page, folder)


def _wheels(sources: set[Path]) -> Iterator[Package]:
    for wheel in metadata.distributions():
        files = wheel.files or []
        # The launchers are PyInstaller's.
        carried = wheel.name == "pyinstaller" or any(file.locate() in sources for file in files)
        if carried and not QT.match(wheel.name) and wheel.name != "kingfisher-checkers":
            notes = [file for file in files if file.parts[0].endswith(".dist-info")]
            yield wheel.name, [Path(file.locate()) for file in notes if TERMS.search(str(file))]


def _conda_packages(sources: set[Path]) -> Iterator[Package]:
    prefix = Path(sys.prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        carried = any(prefix / file in sources for file in package["files"])
        if carried and package["license"] != PUBLIC_DOMAIN:
            unpacked = Path(package["extracted_package_dir"]).name
            terms = (prefix.parent / "conda").glob(f"*/*/*/*/{unpacked}/info/licenses/**/*")
            yield package["name"], [file for file in terms if file.is_file()]


def _debian_packages(sources: set[Path]) -> Iterator[Package]:
    yield "Python", [Path(sysconfig.get_path("stdlib"), "LICENSE.txt")]
    libraries = [path.name for path in sources if path.is_relative_to("/lib")]
    libraries += [path.name for path in sources if path.is_relative_to("/usr/lib")]
    # Qt comes with ICU, whose terms Debian's own ICU package states.
    wanted = ["libicuuc.so", *(name for name in libraries if name.startswith("lib"))]
    owners = subprocess.run(["dpkg", "-S", *wanted], capture_output=True, text=True)
    for name in {line.partition(":")[0] for line in owners.stdout.splitlines()}:
        yield name, list(Path("/usr/share/doc", name).glob("copyright"))
