"""What the bundle's `kingfisher` runs."""

import multiprocessing
import sys

from kingfisher.app import main
from kingfisher.arguments import forgiving_output

with forgiving_output():  # With no console, a spawned process has nowhere to report an error.
    multiprocessing.freeze_support()
sys.exit(main())
