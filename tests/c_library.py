import os
import shlex
import subprocess
import sysconfig

import pytest


def compile_library(code, path):
    if not (compiler := os.environ.get("CC") or sysconfig.get_config_var("CC")):
        pytest.skip("no command-line compiler")
    source = path.with_suffix(".c")
    source.write_text(code)
    subprocess.run([*shlex.split(compiler), "-shared", "-fPIC", source, "-o", path], check=True)
    return path
