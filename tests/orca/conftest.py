import tempfile
from pathlib import Path

import pytest
from orca_desktop import Desktop, obstacle


@pytest.fixture
def desktop(request):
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
            print("\n".join(desktop.transcript))
