"""Relays on this machine, and friends at the other end of them."""

import functools
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from kingfisher.canal.friends import record
from kingfisher.canal.friends import relay as line
from kingfisher.canal.friends.acts import Answer, AskGame, Role
from kingfisher.canal.friends.record import Friends, Way
from kingfisher.rules import Side
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import Roster

HERE = Path(__file__).parent
CODE = "zigzag walrus yacht zipper wagon zebra"
# White gives six men, and loses the rest.
SIX_MEN = (25, 28, 29, 30, 31, 32)
SHORT_GAME = "9-13 22-17 13x22x31 24-19 31x24x15 23-18 15x22 21-17 22x13".split()  # noqa: SIM905
QUICK = {"SECONDS_A_WRITE": 0.0, "SECONDS_A_READ": 0.0, "FIRST_RETRY_SECONDS": 0.05}

record.stretch = functools.cache(record.stretch)  # It is slow on purpose.


def hurry(set_attribute=setattr, **more):
    """A relay of our own needs no sparing."""
    for name, value in (QUICK | more).items():
        set_attribute(line, name, value)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RelayProgram:
    def __init__(self, folder, tls=False):
        folder.mkdir(parents=True)
        port, self._database, self._process = free_port(), folder / "events", None
        self._arguments, self.address = [port, self._database], f"ws://127.0.0.1:{port}"
        if tls:
            import trustme

            authority, path, port = trustme.CA(), folder / "relay.pem", free_port()
            authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(path)
            self.authority, self.tls_address = authority.cert_pem.bytes(), f"wss://127.0.0.1:{port}"
            self._arguments += [port, path]
        self.start()

    def start(self):
        command = [sys.executable, HERE / "relay_program.py", *map(str, self._arguments)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout.readline().strip() == b"ready"

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process = None

    def wipe(self):
        self.kill()
        shutil.rmtree(self._database, ignore_errors=sys.platform == "win32")

    def stored(self):
        return (self._database / "data.mdb").read_bytes()


class DistantWindow:
    """The real program in another process, played by distant.py."""

    def __init__(self, home, **orders):
        self.home, self._orders, self._process = home, orders, None
        self.folder = home / "kingfisher-checkers"
        home.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self):
        names = (
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "WIN_PD_OVERRIDE_LOCAL_APPDATA",
        )
        variables = dict.fromkeys(names, str(self.home)) | {"QT_QPA_PLATFORM": "offscreen"}
        with (self.home / "output").open("a") as output:
            self._process = subprocess.Popen(
                [sys.executable, "-u", HERE / "distant.py", json.dumps(self._orders)],
                env=os.environ | variables,
                stdout=output,
                stderr=output,
            )

    def kill(self):
        self._process.kill()
        self._process.wait()

    def lines(self, start):
        text = (self.home / "output").read_text("utf-8")
        assert "Traceback" not in text, text[text.index("Traceback") :][:3000]
        return [line for line in text.splitlines() if line.startswith(start)]


def household(folder, name, picture="heron"):
    """Somebody's friends, with no window."""
    roster = Roster(folder)
    roster.describe(roster.current, name, picture)
    friends = (profile := Profile(roster)).store(Friends)
    friends.set_way(Way.POST)
    friends.profile = profile
    return friends


def deliver(writer, reader):
    return [reader.take(parcel.sealed) for parcel in writer.parcels]


def befriend(host, guest, names=("Coot", "Moorhen")):
    """Returns the host's friend, and the guest's."""
    pair = host.begin(CODE, Role.HOST, names[0]), guest.begin(CODE, Role.GUEST, names[1])
    deliver(host, guest), deliver(guest, host)
    host.confirm(pair[0]), guest.confirm(pair[1])
    deliver(host, guest), deliver(guest, host)
    return pair


def begin_game(host, guest, terms=None):
    host.act(host.everyone[-1], terms or AskGame(Side.BLACK))
    deliver(host, guest)
    guest.act(guest.everyone[-1], Answer(True))
    deliver(guest, host)
