"""A whole game with real keys under a real Orca. The player knows only what Orca gives out."""

import json
import re

import pytest

import kingfisher as kf

OTIS_MOVE = re.compile(r"Otis(?:'s king)? (?:moves|jumps) ((?:\d+ to )+\d+)")
RESULT = r"You win!|Otis wins|a draw"
SQUARE = r"^\d+, (your|Otis|empty)"

# Otis answers each position in one way, so that Undo does not change the game's course.
SEEDED_OTIS = """
    import kingfisher as kf
    from kingfisher.storage.preferences import Speed

    prefer(speed=Speed.FAST)
    choose = kf.Otis.choose
    kf.Otis.choose = lambda _, game, **limits: choose(
        kf.Otis("gentle", seed={seed} + len(game.moves)), game
    )
"""


def spoken(move):
    return " to ".join(map(str, move.path))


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
        self.desktop, self.game, self.typing = desktop, kf.Game(), False

    def find(self, square):
        for _ in range(13):
            if self.desktop.press("n", r"^\d+, ").startswith(f"{square}, "):
                return
        pytest.fail(f"N never came to {square}")

    def play_by_keys(self, move):
        if self.typing:
            self.desktop.press("Escape", SQUARE)
            self.typing = False
        self.find(move.origin)
        landings = self.desktop.press("Return", "It can go to")
        for hop, landing in enumerate(move.path[1:], 2):
            assert re.search(rf"\b{landing}\b", landings)
            self.find(landing)
            if hop < len(move.path):
                landings = self.desktop.press("space", "Jump again!")
        self.hear_turn(move, "space")

    def play_by_typing(self, move):
        self.desktop.type(spoken(move) if self.typing else f"m{spoken(move)}")
        self.typing = True
        self.hear_turn(move, "Return")

    def play_by_routing_keys(self, move):
        """A step forward, in the text view."""
        desktop = self.desktop
        desktop.press("ctrl+shift+t", "shown as text")
        for row in range(8, 2, -1):
            desktop.press("Down", f"^{row}:")
        shown = desktop.feel("^3:")
        desktop.route(shown.index(f" {move.origin} ") + 1)
        desktop.hear(f"Picked up {move.origin}")
        desktop.press("Up", "^4:")
        shown = desktop.feel("^4:")
        desktop.route(shown.index(f" {move.destination} ") + 1)
        self.hear_turn(move, None)

    def hear_turn(self, move, key):
        self.game.push(move)
        awaited = RESULT if self.game.outcome else OTIS_MOVE.pattern
        said = self.desktop.press(key, awaited) if key else self.desktop.hear(awaited)
        assert len(re.findall(rf"You(r king)? (move|jump)s? {spoken(move)}\b", said)) == 1
        assert said.count("Crowned!") >= move.crowns
        for path in OTIS_MOVE.findall(said):
            reply = self.game.push(path.replace(" to ", " "))
            assert all(re.search(rf"taking.*\b{square}\b", said) for square in reply.captured)
        jumps = [jump for jump in self.game.legal_moves() if jump.captured]
        assert said.count("You must jump, with") == bool(jumps)
        return said


def test_a_whole_game_in_speech_and_braille(desktop, launch, tmp_path):
    seed, listener = seed_of_a_short_eventful_game(), Listener(desktop)
    game, press, first = listener.game, desktop.press, len(desktop.transcript)
    launch(SEEDED_OTIS.format(seed=seed))
    assert "11, your man, can move" in desktop.hear(
        "New game. You play chocolate. Your men move up"
    )

    listener.play_by_routing_keys(choose(game, seed))
    mine, his = map(spoken, [game.undo(), game.undo()][::-1])
    press("ctrl+shift+t", "put away")
    with desktop.in_braille():
        assert press("u", "Took back").endswith(f"Took back your {mine} and Otis's {his}.")
        assert re.search(r"Try \d+ to \d+\. It ", press("h", "Try"))
        listener.play_by_keys(move := choose(game, seed))
        # The line that the display goes back to, after the message.
        desktop.feel(f"^{move.destination}, your man")
        while not game.outcome:
            move = choose(game, seed)
            if move.captured[1:]:
                listener.play_by_keys(move)
            else:
                listener.play_by_typing(move)
        assert re.search(r"You win! Otis has no (pieces|move) left\.", desktop.hear(RESULT))

    saved = json.loads((tmp_path / ".local/share/kingfisher-checkers/game.json").read_text())
    transcript = desktop.transcript[first:]
    replies = OTIS_MOVE.findall(" ".join(transcript))
    assert replies == [his, *(re.sub("[-x]", " to ", move) for move in saved["acts"][1::2])]
    assert saved["acts"] == [str(move) for move in game.moves]
    assert not any(re.search(f"notification|{SQUARE}.*button", line) for line in transcript)
