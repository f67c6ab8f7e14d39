"""How long a move takes to reach the other board, at the usual pacing: `make bench-friends`.

Both windows are in this process, so the time includes the sender's own drawing and saving.
"""

import random
import statistics
import time

from canal.friends import test_windows
from canal.friends.test_windows import pair  # noqa: F401
from PySide6.QtCore import QEventLoop, QTimer

from kingfisher.canal.friends import relay as line
from kingfisher.canal.friends.acts import Role
from kingfisher.canal.friends.events import author_of, event_for
from kingfisher.canal.friends.sealing import Channel

PLIES, THINKING_MILLISECONDS = 12, 5000
USUAL_PACE = line.SECONDS_A_WRITE


def timed(act, signal):
    loop, began, cpu = QEventLoop(), time.perf_counter(), time.process_time()
    signal.connect(loop.quit)
    act()
    loop.exec()
    return 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu)


def test_bench(pair, relays, monkeypatch):  # noqa: F811
    relay, chance, channel = relays(), random.Random(1), Channel(bytes(32), Role.HOST)
    writer, reader = (line.Relay(relay.address, pair[0].canal) for _ in range(2))
    reader.carry([], [author_of(channel)])
    monkeypatch.setattr(line, "SECONDS_A_WRITE", USUAL_PACE)
    test_windows.join(pair, relay.address)
    moves, bare, pause = [], [], QTimer(singleShot=True, interval=THINKING_MILLISECONDS)
    for ply in range(PLIES):
        timed(pause.start, pause.timeout)
        event = event_for(channel, channel.seal(b""), int(time.time()), False)
        bare.append(timed(lambda: writer.carry([event], []), reader.arrived))  # noqa: B023
        mover, other = pair[:: -1 if ply % 2 else 1]
        move = str(chance.choice(mover.game.legal_moves()))
        moves.append(timed(lambda: mover.board.type_move(move), other.board.moved_on))  # noqa: B023
        assert other.moves == mover.moves
    for name, times in (("A move, board to board", moves), ("A bare event", bare)):
        clock, cpu = zip(*times, strict=True)
        print(
            f"\n{name}: median {statistics.median(clock):.0f} ms "
            f"(CPU {statistics.median(cpu):.0f}), worst {max(clock):.0f} ms"
        )
