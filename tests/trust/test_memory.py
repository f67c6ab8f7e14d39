import subprocess
import sys

import pytest

# In a process of its own, whose allocator has no past.
SEARCHES = """
import kingfisher as kf

for _ in range(4):
    kf.Engine(book=False).search(kf.Game(), nodes=200_000)
    print(open("/proc/self/statm").read().split()[1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_engine_gives_its_hash_table_back_to_the_system():
    pages = subprocess.check_output([sys.executable, "-c", SEARCHES]).split()
    assert (int(pages[-1]) - int(pages[0])) * 4096 < 4_000_000
