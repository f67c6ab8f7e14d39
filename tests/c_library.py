import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

SOURCES = Path(__file__).with_name("libraries")
SUFFIX = ".dll" if sys.platform == "win32" else ".so"


def compile_library(name, folder):
    """One of tests/libraries. Wine has no compiler, so `make test-windows` brings them built."""
    path = folder / (name + SUFFIX)
    if built := os.environ.get("KINGFISHER_TEST_LIBRARIES"):
        return shutil.copy(Path(built, path.name), path)
    if not (compiler := os.environ.get("CC") or sysconfig.get_config_var("CC")):
        pytest.skip("no command-line compiler")
    command = [*shlex.split(compiler), "-shared", "-fPIC", SOURCES / f"{name}.c", "-o", path]
    subprocess.run(command, check=True)
    return path
