import os
import shutil
import subprocess
import sys

import pytest

from kingfisher.app import main
from kingfisher.storage.profile import data_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop's menu")


def ours(home):
    return sorted(path.parent.name for path in home.rglob("*Kingfisher*"))


def test_adding_and_removing_keeps_the_players_data(home):
    data_folder().mkdir(parents=True)
    (data_folder() / "game.json").write_text("mine")
    assert main(["--add-to-menu"]) == 0
    assert ours(home) == ["applications", "apps", "metainfo", "packages"]
    assert main(["--remove-from-menu"]) == 0
    assert ours(home) == []
    assert (data_folder() / "game.json").read_text() == "mine"


def test_adding_and_removing_each_touch_the_icon_theme(home):
    theme = home / "data/icons/hicolor"
    (theme / "scalable/apps").mkdir(parents=True)
    for option in ("--add-to-menu", "--remove-from-menu"):
        os.utime(theme, (0, 0))
        assert main([option]) == 0
        assert theme.stat().st_mtime > 0


def test_removing_what_was_never_added_leaves_nothing(home):
    assert main(["--remove-from-menu"]) == 0
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("validator", "pattern"),
    [("desktop-file-validate", "*.desktop"), ("appstreamcli validate --no-net", "*.metainfo.xml")],
)
def test_the_files_are_valid_even_from_an_awkward_folder(home, monkeypatch, validator, pattern):
    if not shutil.which(validator.split()[0]):
        pytest.skip(f"{validator} is not installed")
    monkeypatch.setattr(sys, "executable", '/my "games"/100% $ure/python')
    main(["--add-to-menu"])
    (path,) = home.rglob(pattern)
    done = subprocess.run([*validator.split(), path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_folder_that_cannot_be_written_is_one_line(home, capsys):
    (home / "data").write_text("in the way")
    assert main(["--add-to-menu"]) == 1
    assert "Not a directory" in capsys.readouterr().err
