import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

SCRIPTS = Path(sysconfig.get_path("scripts"))
COMMANDS = {
    "kingfisher-cli perft 2": 0,
    "kingfisher-cli --help": 0,
    "kingfisher-cli match random random --games 2 --jobs 1": 0,
    "kingfisher-cli analyse --depth 2": 0,
    "kingfisher-cli review B:W14:B9": 2,
    "kingfisher-cli check broken.pdn": 1,
    "kingfisher-cli nonsense": 2,
    "kingfisher --version": 0,
}

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "broken.pdn").write_text("11-15 22-18 8-11 *")
    # Python buffers its output unless told not to, and so meets a closed pipe only at exit.
    environment = os.environ | {"PYTHONUNBUFFERED": ""}

    def run(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE):
        return subprocess.run(
            f"'{SCRIPTS}'/{line}",
            shell=True,
            cwd=tmp_path,
            env=environment,
            stdout=stdout,
            stderr=stderr,
            text=True,
        )

    return run


@pytest.fixture
def unread_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(("line", "status"), COMMANDS.items())
def test_closed_output_leaves_the_exit_status_alone(shell, unread_pipe, line, status):
    assert shell(f"{line} >&- 2>&-").returncode == status
    assert shell(line, unread_pipe, unread_pipe).returncode == status


def test_a_reader_that_leaves_early_gets_no_complaint(shell, unread_pipe):
    assert shell("kingfisher-cli analyse --depth 2", unread_pipe).stderr == ""


def test_messages_for_a_closed_error_stream_stay_out_of_the_results(shell):
    assert shell("kingfisher-cli analyse missing.pdn 2>&-").stdout == ""
    assert json.loads(shell("kingfisher-cli review 11-15 --json 2>&-").stdout)["plies"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named(shell):
    done = shell("kingfisher-cli perft 2 --json >/dev/full")
    assert done.returncode == 2
    assert done.stderr == "kingfisher-cli perft: [Errno 28] No space left on device\n"
