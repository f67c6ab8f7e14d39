import sys

from kingfisher.app import main

if __name__ == "__main__":
    sys.exit(main())
