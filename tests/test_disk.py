import errno
import os
import stat
import subprocess
import sys
import threading

import pytest

from kingfisher import disk
from kingfisher.disk import write_atomically

posix = pytest.mark.skipif(sys.platform == "win32", reason="POSIX links, modes, pipes and limits")


@posix
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(tmp_path):
    real, link = tmp_path / ("x" * 255), tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o660)
    link.symlink_to(real)
    write_atomically(link, b"ne", b"w")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o660
    assert set(tmp_path.iterdir()) == {real, link}


@posix
def test_what_is_not_a_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")


@posix
def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    script = """
import pathlib, resource, sys
from kingfisher.disk import write_atomically
resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
write_atomically(pathlib.Path(sys.argv[1]), bytes(100))
"""
    ran = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert f"File too large: '{path}'" in ran.stderr
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "PATIENCE_SECONDS", 60)
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with path.open("rb") as held:
        threading.Timer(0.05, held.close).start()
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"new")


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace an open file")
def test_a_file_that_stays_open_is_left_whole_and_the_cause_is_named(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(PermissionError, match="Another program has it open"):
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_writers_in_two_processes_take_turns_and_a_kill_frees_the_file(tmp_path):
    script = """
import pathlib, sys
from kingfisher.disk import sole_writer
print("waiting", flush=True)
with sole_writer(pathlib.Path(sys.argv[1])):
    pathlib.Path(sys.argv[1]).write_text("theirs")
    print("writing", flush=True)
    input()
"""
    path, pipe = tmp_path / "file", subprocess.PIPE
    with disk.sole_writer(path):
        other = subprocess.Popen([sys.executable, "-c", script, path], stdin=pipe, stdout=pipe)
        assert other.stdout.readline().strip() == b"waiting"
        threading.Event().wait(0.2)
        assert not path.exists()
    with other:
        assert other.stdout.readline().strip() == b"writing"
        other.kill()
    with disk.sole_writer(path):
        assert path.read_text() == "theirs"


@pytest.fixture
def mac(monkeypatch):
    """The ways in which files were flushed. An error put first is what the full flush gives."""
    fcntl, flushes = pytest.importorskip("fcntl"), []

    def control(descriptor, command):
        if flushes and isinstance(flushes[0], OSError):
            raise flushes[0]
        flushes.append(command)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushes.append("plain"))
    return flushes


def test_a_mac_flushes_the_file_and_its_folder_through_the_drives_cache(mac, tmp_path):
    write_atomically(tmp_path / "file", b"new")
    assert mac == ["full", "full"]


def test_a_mac_still_saves_to_a_shared_folder_that_has_no_full_flush(mac, tmp_path):
    mac.append(OSError(errno.ENOTSUP, "Operation not supported"))
    write_atomically(tmp_path / "file", b"new")
    assert (mac[1:], (tmp_path / "file").read_bytes()) == (["plain", "plain"], b"new")


def test_a_mac_keeps_the_old_file_if_the_full_flush_fails(mac, tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    mac.append(OSError(errno.EIO, "Input/output error"))
    with pytest.raises(OSError, match="Input/output"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
