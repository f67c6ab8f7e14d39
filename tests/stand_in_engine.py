"""A small CheckerBoard engine. A file called `mood` beside it says how it misbehaves."""

import shutil

import psutil
from c_library import compile_library


class StandIn:
    def __init__(self, path):
        self.path = path

    def will(self, mood):
        self.path.with_name("asked").unlink(missing_ok=True)
        self.path.with_name("mood").write_text(mood)

    @property
    def asked(self):
        """Its process and the seconds that it was given, once it has been asked for a move."""
        note = self.path.with_name("asked")
        words = note.read_text().split() if note.exists() else []
        return words and (int(words[0]), float(words[1]))

    @property
    def running(self):
        try:
            return psutil.Process(self.asked[0]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False


_built = []


def stand_in(tmp_path_factory):
    if not _built:
        _built.append(compile_library("moorhen", tmp_path_factory.mktemp("built")))
    return StandIn(shutil.copy(_built[0], tmp_path_factory.mktemp("engine") / _built[0].name))
