"""What the bundle's `kingfisher-cli` runs. It also stands in for Python, as `sys.executable`."""

import multiprocessing
import runpy
import sys

from kingfisher.cli import main

multiprocessing.freeze_support()
match sys.argv[1:]:
    case ["-P", "-m", module, *arguments] if module.startswith("kingfisher."):
        sys.argv[1:] = arguments
        runpy.run_module(module, run_name="__main__")
    case _:
        sys.exit(main())
