"""Where each game lies among a file's bytes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kingfisher.pdn import Record
from kingfisher.pdn.decoding import DROPPED, Encoding

Runs = Sequence[tuple[str, Encoding]]


def cut_into_pieces(data: bytes, runs: Runs, records: Sequence[Record]) -> list[bytes]:
    """The bytes of each record. Joined, they are `data`."""
    if not records:
        return []
    *cuts, length = accumulate(len(record.text) for record in records)
    text = "".join(run for run, _ in runs)
    if len(text) != length:
        kept_before = [found.start() - n for n, found in enumerate(DROPPED.finditer(text))]
        cuts = [cut + bisect_left(kept_before, cut) for cut in cuts]
    offsets = [0, *_in_bytes(cuts, runs), len(data)]
    return [data[start:end] for start, end in pairwise(offsets)]


def _in_bytes(cuts: Sequence[int], runs: Runs) -> Iterator[int]:
    waiting = list(reversed(cuts))
    run_start = offset = 0
    for run, encoding in runs:
        taken = 0
        while waiting and waiting[-1] - run_start <= len(run):
            end = waiting.pop() - run_start
            offset += encoding.size(run[taken:end])
            taken = end
            yield offset
        offset += encoding.size(run[taken:])
        run_start += len(run)
