from array import array

from hypothesis import given
from hypothesis import strategies as st

from kingfisher.endgames.runs_builder._packing import pack

UNKNOWN = 255
LENGTHS = st.integers(1, 5) | st.integers(1, 300) | st.integers(60_000, 140_000)
RUNS = st.tuples(st.integers(0, 254) | st.just(UNKNOWN), LENGTHS)


def unpack(run_lengths, run_values, page_starts, *batches):
    """The format as docs/endgames.md gives it."""
    lengths, values, pages = array("H", run_lengths), bytearray(), b"".join(batches)
    for number, first in enumerate(array("I", page_starts)):
        page = pages[1024 * number :][:1024]
        starts = array("I", page[:64])
        assert starts[0] == first
        for line, start in enumerate(starts):
            assert start <= len(values)
            del values[start:]
            for token in page[64 + 60 * line :][:60]:
                values += bytes([run_values[token]]) * lengths[token]
    return values


@given(st.lists(RUNS, max_size=30), st.binary(max_size=3000))
def test_every_stored_value_comes_back(runs, noise):
    runs = [(0, 1), *((value, 1) for value in noise), *runs]
    unpacked = unpack(*pack(b"".join(bytes([value]) * length for value, length in runs)))
    start = 0
    for value, length in runs:
        assert value == UNKNOWN or unpacked.count(value, start, start + length) == length
        start += length
