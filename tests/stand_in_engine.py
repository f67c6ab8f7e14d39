"""A small CheckerBoard engine. A file called `mood` beside it says how it misbehaves."""

import os
import shutil
import subprocess

import pytest
from c_library import compile_library

# It makes the first step that it finds for a man, so it is legal only while no jump is due.
SOURCE = r"""
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
static int searches;
int enginecommand(char *command, char *reply) { sprintf(reply, "Moorhen 1.0"); return 1; }
static int square(int x, int y) { return 4 * y + 4 - x / 2; }
int getmove(int board[8][8], int colour, double seconds, char *status, volatile int *now) {
    char mood[32] = "";
    FILE *file = searches++ ? fopen("mood", "r") : NULL;
    if (file) fscanf(file, "%31s", mood), fclose(file);
    if (searches > 1 && (file = fopen("asked", "w")))
        fprintf(file, "%d %f", getpid(), seconds), fclose(file);
    puts("chatter");
    if (!strcmp(mood, "crash")) raise(SIGSEGV);
    if (!strcmp(mood, "cheat")) return 3;
    while (!strcmp(mood, "hang")) sleep(1);
    int dy = colour == 2 ? 1 : -1;
    for (int y = 1; y < 7; y++) for (int x = 0; x < 8; x++) for (int dx = -1; dx < 2; dx += 2) {
        if (board[x][y] != (colour | 4) || x + dx < 0 || x + dx > 7 || board[x + dx][y + dy])
            continue;
        sprintf(status, "depth 7/9/6.5  time 0.10s  value=-14  pv %d-%d 1-32",
                square(x, y), square(x + dx, y + dy));
        while (!strcmp(mood, "ponder") && !*now) usleep(1000);
        board[x + dx][y + dy] = board[x][y], board[x][y] = 0;
        return 3;
    }
    return 3;
}
"""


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
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(self.asked[0])], capture_output=True)
        return state.stdout.strip()[:1] not in (b"", b"Z")


_built = []


def stand_in(tmp_path_factory):
    if os.name != "posix":
        pytest.skip("the stand-in engine is written for POSIX")
    if not _built:
        _built.append(compile_library(SOURCE, tmp_path_factory.mktemp("built") / "moorhen.so"))
    return StandIn(shutil.copy(_built[0], tmp_path_factory.mktemp("engine") / "moorhen.so"))
