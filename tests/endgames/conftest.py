import pytest


@pytest.fixture(autouse=True)
def built_folder(tmp_path, monkeypatch):
    """Where this test's built tables go. It does not exist yet."""
    folder = tmp_path / "kingfisher-checkers" / "endgames"
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path))
    return folder
