"""Builds the Cython extensions. Everything declarative is in pyproject.toml."""

import contextlib
import io
import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

PACKAGE = Path("kingfisher")

# Set here because a "# cython:" header does not reach the bodies in .pxd files.
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}


class BuildCython(build_ext):
    """Translates to C at build time, so that an sdist carries no generated code."""

    def build_extensions(self) -> None:
        for extension in self.extensions:
            extension.sources = translated(extension)
            extension.extra_compile_args = self._options()
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()

    def _options(self) -> list[str]:
        if self.compiler.compiler_type == "msvc":
            return ["/O2"]
        flags = os.environ.get("CFLAGS", "")
        if "-fsanitize" in flags:
            return ["-O1"]  # Instrumented code takes minutes to optimise further.
        # Python's own flags ask for debugging data, which takes a third of the compiler's time.
        return ["-O3"] if "-g" in flags else ["-O3", "-g0"]


def translated(extension: Extension) -> list[str]:
    report = io.StringIO()
    try:
        with contextlib.redirect_stderr(report):
            (in_c,) = cythonize(
                [extension], compiler_directives=DIRECTIVES, build_dir="build/cython"
            )
    finally:
        sys.stderr.write(report.getvalue())
    # A nogil function without noexcept runs ten times slower, and Cython only hints at it.
    if "performance hint" in report.getvalue():
        Path(in_c.sources[0]).unlink()
        raise CompileError(f"{extension.name}: Cython's performance hints are errors here")
    return in_c.sources


shared_sources = [str(path) for kind in ("*.pxd", "*.h") for path in sorted(PACKAGE.rglob(kind))]
# The Makefile installs first, and then compiles only what has changed.
modules = [] if os.environ.get("KINGFISHER_NO_EXTENSIONS") else sorted(PACKAGE.rglob("*.pyx"))

setup(
    packages=[*find_packages(include=["kingfisher*"]), "kingfisher.resources"],
    package_dir={"kingfisher": "kingfisher", "kingfisher.resources": "resources"},
    package_data={"": ["*.pyi", "py.typed"], "kingfisher.resources": ["**/*"]},
    include_package_data=False,
    exclude_package_data={"": ["__pycache__/*"]},
    ext_modules=[
        Extension(
            ".".join(source.with_suffix("").parts),
            [str(source)],
            include_dirs=["."],
            depends=[*shared_sources, "setup.py"],
        )
        for source in modules
    ],
    cmdclass={"build_ext": BuildCython},
)
