"""Builds the Cython extensions. Everything declarative is in pyproject.toml."""

import contextlib
import io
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

    def build_extension(self, ext: Extension) -> None:
        report = io.StringIO()
        try:
            with contextlib.redirect_stderr(report):
                (translated,) = cythonize(
                    [ext], compiler_directives=DIRECTIVES, build_dir="build/cython"
                )
        finally:
            sys.stderr.write(report.getvalue())
        # A nogil function without noexcept runs ten times slower, and Cython only hints at it.
        if "performance hint" in report.getvalue():
            Path(translated.sources[0]).unlink()
            raise CompileError(f"{ext.name}: Cython's performance hints are errors here")
        translated.extra_compile_args = ["/O2" if self.compiler.compiler_type == "msvc" else "-O3"]
        translated._needs_stub = False
        super().build_extension(translated)


shared_sources = [str(path) for kind in ("*.pxd", "*.h") for path in sorted(PACKAGE.rglob(kind))]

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
        for source in sorted(PACKAGE.rglob("*.pyx"))
    ],
    cmdclass={"build_ext": BuildCython},
)
