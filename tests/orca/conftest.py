import tempfile
from pathlib import Path

import pytest
from orca_desktop import Desktop, obstacle
from processes import command


@pytest.fixture(scope="session")
def desktop(request):
    """One for all the tests, since it takes seconds to start."""
    if why := obstacle():
        (pytest.fail if request.config.getoption("--require-orca") else pytest.skip)(why)
    # Socket paths have a short limit, which pytest's own folders can pass.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        desktop = Desktop(Path(home))
        try:
            desktop.open()
            yield desktop
        finally:
            desktop.close()


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts Kingfisher for a new player whose home is `tmp_path`, and runs a script in it."""
    programs, first = [], len(desktop.transcript)

    def start(script=""):
        desktop.begin("start")
        programs.append(desktop.start("kingfisher", *command(script), HOME=str(tmp_path)))

    yield start
    desktop.begin("end")  # Orca would wait long for an answer from a program that has gone.
    for program in programs:
        desktop.end(program)
    print(*desktop.transcript[first:], desktop.output("kingfisher"), sep="\n")
    assert "Traceback" not in desktop.output("kingfisher")
