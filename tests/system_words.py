"""The system's own words for an error, which the program passes on."""

from pathlib import Path


def _for_a_missing_file():
    try:
        Path(__file__).with_name("no such file").stat()
    except FileNotFoundError as error:
        return error.strerror


NO_SUCH_FILE = _for_a_missing_file()
