import os
import stat
import subprocess
import sys

import pytest

from kingfisher.disk import write_atomically

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links, modes and limits")


def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(tmp_path):
    real, link = tmp_path / ("x" * 255), tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o660)
    link.symlink_to(real)
    write_atomically(link, b"ne", b"w")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o660
    assert set(tmp_path.iterdir()) == {real, link}


def test_what_is_not_a_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")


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
