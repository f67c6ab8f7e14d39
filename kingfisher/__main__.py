import multiprocessing
import sys

from kingfisher.app import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # In the bundle, the indexing process starts here too.
    sys.exit(main())
