"""Where each game lies among a file's bytes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kingfisher.pdn import Record
from kingfisher.pdn.decoding import DROPPED, Run


def cut_into_pieces(data: bytes, runs: Sequence[Run], records: Sequence[Record]) -> list[bytes]:
    """The bytes of each record. Joined, they are `data` without its byte order mark."""
    if not records:
        return []
    *cuts, length = accumulate(len(record.text) for record in records)
    text = "".join(run.text for run in runs)
    if len(text) != length:
        kept_before = [found.start() - n for n, found in enumerate(DROPPED.finditer(text))]
        cuts = [cut + bisect_left(kept_before, cut) for cut in cuts]
    offsets = [*_in_bytes([0, *cuts], runs), len(data)]
    return [data[start:end] for start, end in pairwise(offsets)]


def _in_bytes(cuts: Sequence[int], runs: Sequence[Run]) -> Iterator[int]:
    waiting = list(reversed(cuts))
    run_start = run_end = 0
    for text, codec, size in runs:
        run_end += size
        taken, offset = 0, run_end - len(text.encode(codec))
        while waiting and waiting[-1] - run_start <= len(text):
            end = waiting.pop() - run_start
            offset += len(text[taken:end].encode(codec))
            taken = end
            yield offset
        run_start += len(text)
