"""Adds Kingfisher to this user's applications menu on Linux, and takes it out again."""

import os
import re
import shutil
import sys
from importlib import resources
from pathlib import Path

import platformdirs

from kingfisher.version import APP_ID

_ICON_THEME = "icons/hicolor"
# Each resource, and its place under the user's data folder.
_FILES = {
    "desktop/launcher.desktop": f"applications/{APP_ID}.desktop",
    "desktop/metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "desktop/mime.xml": f"mime/packages/{APP_ID}.xml",
    "art/kingfisher.svg": f"{_ICON_THEME}/scalable/apps/{APP_ID}.svg",
}


def possible() -> bool:
    return sys.platform not in ("win32", "darwin")


def install() -> None:
    share = platformdirs.user_data_path()
    for resource, place in _FILES.items():
        text = (resources.files("kingfisher.resources") / resource).read_text("utf-8")
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        (share / place).write_text(
            text.replace("@ID@", APP_ID).replace("@COMMAND@", _command()), "utf-8"
        )
    _refresh_caches(share)


def uninstall() -> None:
    """The player's games and settings stay."""
    share = platformdirs.user_data_path()
    for place in _FILES.values():
        (share / place).unlink(missing_ok=True)
    _refresh_caches(share)


def _command() -> str:
    """Quoted as a desktop entry needs: once as an argument, and again as a string."""
    program = (
        re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    )
    # -P keeps the current folder off the path, where a checkout would shadow the installed package.
    return f'"{program}"' if getattr(sys, "frozen", False) else f'"{program}" -P -m kingfisher'


def _refresh_caches(share: Path) -> None:
    import subprocess  # Here, for a quick start.

    # Desktops look again for icons, and distrust their cache, once the theme's folder is newer.
    if (share / _ICON_THEME).exists():
        os.utime(share / _ICON_THEME)
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool) and (share / folder).exists():
            subprocess.run([tool, share / folder], capture_output=True, check=False)
