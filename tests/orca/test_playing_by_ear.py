"""A whole game with real keys under a real Orca. The player knows only what Orca has said."""

import json
import re

import pytest
from processes import command

import kingfisher as kf

OTIS_MOVE = re.compile(r"Otis(?:'s king)? (?:moves|jumps) ((?:\d+ to )+\d+)")
RESULT = r"You win!|Otis wins|a draw"
SQUARE = r"^\d+, (your|Otis|empty)"

# Otis answers each position in one way, so that Undo does not change the game's course.
SEEDED_OTIS = """
    import kingfisher as kf

    choose = kf.Otis.choose
    kf.Otis.choose = lambda _, game, **limits: choose(
        kf.Otis("gentle", seed={seed} + len(game.moves)), game
    )
"""


def choose(game, seed):
    level = "steady" if game.turn is kf.Side.BLACK else "gentle"
    return kf.Otis(level, seed=seed + len(game.moves)).choose(game)


def seed_of_a_short_eventful_game():
    for seed in range(0, 500_000, 1000):
        game = kf.Game()
        while not game.outcome and len(game.moves) < 50:
            game.push(choose(game, seed))
        mine = game.moves[::2]
        if (
            game.outcome
            and any(move.crowns for move in mine)
            and any(move.captured[1:] for move in mine)
        ):
            return seed
    raise AssertionError("no such game")


class Listener:
    """Keeps a board in mind, built from speech alone."""

    def __init__(self, desktop):
        self.desktop, self.game = desktop, kf.Game()

    def find(self, square):
        for _ in range(13):
            if self.desktop.press("n", r"^\d+, ").startswith(f"{square}, "):
                return
        pytest.fail(f"N never came to {square}")

    def play_by_keys(self, move):
        self.find(move.origin)
        landings = self.desktop.press("Return", "It can go to")
        for hop, landing in enumerate(move.path[1:], 2):
            assert re.search(rf"\b{landing}\b", landings)
            self.find(landing)
            if hop < len(move.path):
                landings = self.desktop.press("space", "Jump again!")
        self.hear_turn(move, "space")

    def play_by_typing(self, move):
        self.desktop.press("m", "Move")
        self.desktop.type(f"{move.origin} {move.destination}")
        assert f"You move {move.origin} to {move.destination}." in self.hear_turn(move, "Return")
        self.desktop.press("Escape", SQUARE)

    def hear_turn(self, move, key):
        self.game.push(move)
        said = self.desktop.press(key, RESULT if self.game.outcome else OTIS_MOVE.pattern)
        assert said.count("Crowned!") >= move.crowns
        for path in OTIS_MOVE.findall(said):
            reply = self.game.push(path.replace(" to ", " "))
            assert all(re.search(rf"taking.*\b{square}\b", said) for square in reply.captured)
        jumps = [jump for jump in self.game.legal_moves() if jump.captured]
        assert said.count("You must jump, with") == bool(jumps)
        return said


def test_a_whole_game_by_ear(desktop):
    seed, listener = seed_of_a_short_eventful_game(), Listener(desktop)
    game, press = listener.game, desktop.press
    desktop.start("kingfisher", *command(SEEDED_OTIS.format(seed=seed)))
    assert "11, your man, can move" in desktop.hear(
        "F1 helps.* New game. You play chocolate. Your men move up"
    )

    assert "Gentle" in press("ctrl+comma", "radio button")
    press("alt+k", "Look and Sound")
    assert "Normal" in press("alt+m", "radio button")
    assert "Fast" in press("Down", "radio button")
    assert "11, your man" in press("Return", SQUARE)
    assert re.search(r"Try \d+ to \d+\. It ", press("h", "Try"))

    listener.play_by_typing(choose(game, seed))
    undone = [game.undo(), game.undo()][::-1]
    mine, his = (" to ".join(map(str, move.path)) for move in undone)
    assert press("u", "Took back").endswith(f"Took back your {mine} and Otis's {his}.")
    while not game.outcome:
        listener.play_by_keys(choose(game, seed))
    assert re.search(r"You win! Otis has no (pieces|move) left\.", desktop.hear(RESULT))
    press("s", "You win!")

    saved = json.loads((desktop.home / ".local/share/kingfisher-checkers/game.json").read_text())
    spoken = OTIS_MOVE.findall(" ".join(desktop.transcript))
    assert spoken == [his, *(re.sub("[-x]", " to ", move) for move in saved["acts"][1::2])]
    assert saved["acts"] == [str(move) for move in game.moves]
    assert not any("notification" in line for line in desktop.transcript)
    assert not any(re.search(f"{SQUARE}.*button", line) for line in desktop.transcript)
    assert "Traceback" not in desktop.output("kingfisher")
