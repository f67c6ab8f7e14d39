import pytest
from canal.friends.rig import RelayProgram, hurry


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    hurry(monkeypatch.setattr)


@pytest.fixture
def relays(tmp_path):
    started = []

    def start(**options):
        started.append(RelayProgram(tmp_path / f"relay-{len(started)}", **options))
        return started[-1]

    yield start
    for relay in started:
        relay.kill()


@pytest.fixture
def window_of(start, home, monkeypatch):
    """Starts the window on that person's computer."""

    def start_window(name, **preferences):
        for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            monkeypatch.setenv(variable, str(home / name))
        player = start(reduced_motion=True, **preferences)
        player.profile.roster.describe(player.profile.person, name, "owl")
        return player

    return start_window
