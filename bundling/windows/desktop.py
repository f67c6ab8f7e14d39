"""A desktop with Wine on it, and the hands, eyes and ears to use a Windows program there."""

import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Answer = TypeVar("Answer")

PATIENCE_SECONDS = 180
DRIVE_C = Path(os.environ["WINEPREFIX"], "drive_c")
HOME = DRIVE_C / "users" / os.environ["USER"]


def until(ready: Callable[[], Answer], awaited: str) -> Answer:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := ready()):
        assert time.monotonic() < deadline, f"waited in vain for {awaited}"
        time.sleep(0.2)
    return answer


def output(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, timeout=PATIENCE_SECONDS)
    return done.stdout.decode(errors="replace")


def as_windows(path: Path) -> str:
    return "C:\\" + str(path.relative_to(DRIVE_C)).replace("/", "\\")


def wine(*command: object, status: int = 0) -> str:
    words = [as_windows(word) if isinstance(word, Path) else str(word) for word in command]
    done = subprocess.run(
        ["wine", *words], stdin=subprocess.DEVNULL, capture_output=True, timeout=900, cwd=HOME
    )
    assert done.returncode == status, f"{words} gave {done.returncode}: {done.stderr.decode()}"
    return done.stdout.decode(errors="replace").replace("\r\n", "\n")


def registry(key: str) -> str:
    """Everything under a key of the user's, as text. Empty if there is no such key."""
    export = DRIVE_C / "export.reg"
    export.unlink(missing_ok=True)
    output("wine", "reg", "export", f"HKCU\\{key}", as_windows(export))
    return export.read_text("utf-16").replace("\\\\", "\\") if export.exists() else ""


def trust(authority: str) -> None:
    """Wine takes its root certificates from this folder. The mount ends with with-wine."""
    (folder := Path("/etc/ssl/certs")).mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "tmpfs", folder], check=True)
    (folder / "ca-certificates.crt").write_text(authority)


def open_desktop() -> None:
    """with-wine ends all of these."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
    server = subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    subprocess.Popen(["openbox", "--sm-disable"], **quiet)
    modules = ["--load=module-native-protocol-unix", "--load=module-null-sink"]
    subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], **quiet)
    until(lambda: "null" in output("pactl", "list", "short", "sinks"), "the sound server")
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)


def listen() -> Path:
    """A file that grows by whatever the speakers play."""
    recording = Path("/tmp/recording.raw")
    with recording.open("wb") as file:
        subprocess.Popen(["parec", "--device=@DEFAULT_MONITOR@", "--latency-msec=50"], stdout=file)
    return recording


def photograph(path: Path) -> None:
    subprocess.run(["scrot", "--overwrite", path], check=True)


def front_title() -> str:
    return output("xdotool", "getactivewindow", "getwindowname").strip()


def await_window(title: str) -> None:
    until(lambda: re.search(title, front_title()), f"a window called {title}")


def return_to(title: str) -> None:
    """After a dialog, the window manager and not Wine chooses the active window, if any."""
    activate = ("xdotool", "search", "--onlyvisible", "--name", title, "windowactivate")
    until(lambda: output(*activate) or re.search(title, front_title()), f"a window called {title}")


def press(*keys: str) -> None:
    output("xdotool", "key", "--delay", "100", *keys)


def enter(text: str) -> None:
    output("xdotool", "type", "--delay", "40", "--", text)
    press("Return")


def clipboard() -> str:
    return output("xclip", "-out", "-selection", "clipboard")


def set_clipboard(text: str) -> None:
    command = ["xclip", "-in", "-selection", "clipboard"]
    subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True)


def loaded_files() -> str:
    """Of every process on this desktop."""
    return output("sh", "-c", "cat /proc/[0-9]*/maps")
