import pytest
from PySide6.QtWidgets import QApplication

from kingfisher.play.worker import Worker
from kingfisher.storage.preferences import Preferences, Speed
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import Roster


@pytest.fixture
def profile(qapp, tmp_path):
    profile = Profile(Roster(tmp_path))
    profile.settings.change(Preferences(speed=Speed.INSTANT))
    return profile


@pytest.fixture
def listen(qapp):
    """Returns the list that a controller's messages go into. No widget may appear meanwhile."""
    widgets, controllers = set(QApplication.allWidgets()), []

    def listen_to(controller):
        controllers.append(controller)
        messages = []
        controller.announcer.said.connect(messages.append)
        return messages

    yield listen_to
    for controller in controllers:
        for worker in controller.findChildren(Worker):
            worker.shut_down()
    assert set(QApplication.allWidgets()) <= widgets
