# PyInstaller's description of both bundles. freeze.py runs it. -*- mode: python -*-
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from kingfisher.version import VERSION

WORK = Path(DISTPATH)
NAME = "Kingfisher Canal Checkers"
# Parts of Qt that the game never loads, and whatever only they would bring along. TLS is the
# system's: Schannel on Windows, and OpenSSL on Linux.
UNUSED = re.compile(
    r"plugins/(egl|generic|imageformats/(lib)?q(?!svg)|multimedia/(lib)?ffmpeg|networkinformation"
    r"|styles|tls/(qopenssl|(lib)?qcertonly)|xcbglintegrations)"
    r"|q(texttospeech_mock|direct2d|eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|tvirtualkeyboard)"
    r"|Qt6(EglF|Pdf|Qml|Quick|VirtualKeyboard|FFmpeg)|Qt6OpenGL\.dll|opengl32sw"
    r"|av(codec|format|util)|sw(scale|resample)|lib(crypto|ssl)|translations/qt(?!base)"
)
PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase")
# Every desktop has the rest of the system's libraries, and they must match its own settings.
RARE_ON_DESKTOPS = re.compile(
    r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.|libffi|libva[.-]"
)


def wanted(entry):
    name, source = Path(entry[0]).as_posix(), entry[1]
    if UNUSED.search(name) or PART_OF_WINDOWS.match(name):
        return False
    from_system = source.startswith(("/lib/", "/usr/lib/")) and "python" not in source
    return not from_system or RARE_ON_DESKTOPS.match(name)


def windows_details(name, description):
    """The icon, and what Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": description,
        "FileVersion": VERSION,
        "LegalCopyright": re.search("Copyright.*", Path("LICENSE").read_text())[0],
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("080904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0809, 0x04B0])])
    return {
        "icon": str(WORK.resolve() / "kingfisher.ico"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
        ),
    }


def program(name, start, description, console):
    scripts = [each for each in analysis.scripts if each[0] == start or each[0] not in STARTS]
    details = windows_details(name, description) if sys.platform == "win32" else {}
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, **details)


def prism_binaries():
    """Prism looks for them in a folder that is no package, which PyInstaller does not search."""
    if sys.platform != "win32":
        return []
    return collect_dynamic_libs("prism", search_patterns=["*.dll", "*.pyd"])


STARTS = ("start_window", "start_cli")
analysis = Analysis(
    [f"{SPECPATH}/{start}.py" for start in STARTS],
    binaries=[*prism_binaries(), *collect_dynamic_libs("nostr_sdk")],
    datas=collect_data_files("kingfisher.resources"),
    # Nothing can see the imports that compiled modules make, or those made by name.
    hiddenimports=[*collect_submodules("kingfisher"), "array", "mmap", "_cffi_backend"],
    excludes=["numpy", "tkinter", "ssl", "_hashlib", "readline", "setuptools"],
)
archive = PYZ(analysis.pure)
files = list(filter(wanted, analysis.binaries + analysis.datas))
COLLECT(
    program("kingfisher", "start_window", NAME, console=False),
    program("kingfisher-cli", "start_cli", f"{NAME} without the window", console=True),
    files,
    name="kingfisher",
)
sources = [source for _, source, kind in (*analysis.pure, *files) if kind != "SYMLINK"]
(WORK / "sources.txt").write_text("\n".join(sources), "utf-8")
