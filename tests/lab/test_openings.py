from kingfisher.lab.__main__ import main
from kingfisher.lab.openings import read_openings


def test_openings_for_tuning_can_be_read_back(tmp_path):
    main(["openings", str(tmp_path / "openings"), "--count", "3"])
    assert len(set(read_openings(tmp_path / "openings"))) == 3
