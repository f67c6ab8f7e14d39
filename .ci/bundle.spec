# PyInstaller's recipe for the bundle. .ci/bundle.py runs it. -*- mode: python -*-
import re

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# Parts of Qt that the game never loads, and whatever only they would bring along.
UNUSED = re.compile(
    r"plugins/(egl|generic|imageformats/libq(?!svg)|multimedia|networkinformation|tls|xcbglintegrations)"
    r"|libq(texttospeech_mock|eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|tvirtualkeyboard)"
    r"|libQt6(EglF|Pdf|Qml|Quick|VirtualKeyboard|FFmpeg)|libav(codec|format|util)|libsw(scale|resample)"
    r"|translations/qt(?!base)"
)
# Every desktop has the rest of the system's libraries, and they must match its own settings.
RARE_ON_DESKTOPS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.|libffi|libva[.-]")


def wanted(entry):
    name, source, _ = entry
    from_system = source.startswith(("/lib/", "/usr/lib/")) and "python" not in source
    return not UNUSED.search(name) and (not from_system or RARE_ON_DESKTOPS.match(name))


analysis = Analysis(
    [f"{SPECPATH}/../build/bundle/start.py"],
    datas=collect_data_files("kingfisher.resources"),
    # Nothing can see the imports that compiled modules make.
    hiddenimports=[
        *collect_submodules("kingfisher", lambda name: not re.search(r"\.(lab|cli)\b", name)),
        # PyInstaller cannot see what compiled modules import.
        "array",
        "mmap",
    ],
    excludes=["numpy", "tkinter", "ssl", "_hashlib", "readline", "setuptools"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="kingfisher")
COLLECT(
    program,
    list(filter(wanted, analysis.binaries)),
    list(filter(wanted, analysis.datas)),
    name="kingfisher",
)
