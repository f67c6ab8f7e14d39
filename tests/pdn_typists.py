"""Writes a game out as different people would."""

import textwrap
from itertools import pairwise

from kingfisher import Game
from kingfisher.rules.geometry import column_of, row_of


def random_game(chance):
    game = Game()
    for _ in range(chance.randint(14, 50)):
        if not game.outcome:
            game.record(chance.choice(game.position.legal_moves(False)))
    return game


def other_line(game, ply, chance, longest=4):
    """Legal moves in place of the game's move at `ply`. Empty if that move was forced."""
    position, line = game.positions[ply], []
    choices = [move for move in position.legal_moves(False) if move != game.moves[ply]]
    for _ in range(chance.randint(1, longest)):
        if choices:
            line.append(chance.choice(choices))
            position = position.play(line[-1])
            choices = position.legal_moves(False)
    return [str(move) for move in line]


def numbered(words):
    return [f"{ply // 2 + 1}. {word}" if ply % 2 == 0 else word for ply, word in enumerate(words)]


def wrapped(words, chance, between=" "):
    return textwrap.fill(between.join(words), chance.randint(50, 90), break_on_hyphens=False)


def site(game, chance):
    def name(square):
        return "hgfedcba"[column_of(square)] + str(row_of(square) + 1)

    hops = [
        ("x" if "x" in str(move) else "-").join(map(name, hop))
        for move in game.moves
        for hop in pairwise(move.path)
    ]
    return f'[Variant "American/English"]\n\n{wrapped(numbered(hops), chance)} *'


def book(game, chance):
    mark, head = chance.choice(
        [(" {}", "{} - "), ("({})", "({}) "), ("-{}", "{}. "), (" [{}]", "Note {}: ")]
    )
    words, notes = [str(move) for move in game.moves], []
    plies = sorted(chance.sample(range(len(words)), 4))
    for letter, ply in zip(chance.choice(["ABCD", "abcd"]), plies, strict=True):
        words[ply] += mark.format(letter)
        line = ", ".join(other_line(game, ply, chance, 12))
        note = (
            chance.choice(["{} draws.", "Better is {}.", "{}"]).format(line) if line else "Forced."
        )
        notes.append(wrapped([head.format(letter) + note], chance))
    moves = (
        wrapped(numbered(words), chance) if chance.random() < 0.5 else wrapped(words, chance, ", ")
    )
    ending = chance.choice([". Drawn.\n\n", " 1-0\n\n", "\n"])
    return f"Played 10-15 March 1955\n{moves}{ending}" + "\n".join(notes)


def adviser(game, chance):
    words = [str(move) for move in game.moves]
    for ply in chance.sample(range(2, len(words), 4), 2):
        line = " ".join(other_line(game, ply, chance))
        advice = chance.choice(["Better is {}.", "Not {} here.", "He could try {} instead."])
        words[ply] += f" {advice.format(line) if line else 'The only move.'}"
    return wrapped(numbered(words) if chance.random() < 0.5 else words, chance)


def careless(game, chance):
    words = [str(move) for move in game.moves]
    for ply in chance.sample(range(2, len(words)), 4):
        words[ply] = words[ply].replace("-", chance.choice(" .,/_"))
    return "\n".join(" ".join(numbered(words)[ply : ply + 8]) for ply in range(0, len(words), 8))


def commentator(game, chance):
    """Closes with prose whose moves would all be legal."""

    def mention():
        return f"{chance.choice(legal)}{chance.choice(['', '', '!', '?'])}"

    legal = game.position.legal_moves(False) or [game.moves[-1]]
    sentences = [
        "A club book showed a draw after {}, but in its reprint, {} is offered (by Heron).",
        "Engines say that {} and even {} are sound, though harder than the tidy {}.",
        "{} holds easily.",
        "Heron liked {}, Otter the bolder {}.",
        "Nobody saw {} (a pity) nor the quiet {}.",
        "What about {}",
    ]
    prose = [s.format(mention(), mention(), mention()) for s in chance.sample(sentences[:-1], 3)]
    prose += [sentences[-1].format(mention())] * chance.randint(0, 1)
    words = numbered([str(move) for move in game.moves])
    return f"{wrapped(words, chance)}\n\n{wrapped(prose, chance)}"


def columnist(game, chance):
    dot, gap = chance.choice(["", "."]), chance.choice([" ", "    ", "\t", " | "])
    pairs = [
        f"{ply // 2 + 1}{dot} " + " ".join(map(str, game.moves[ply : ply + 2]))
        for ply in range(0, len(game.moves), 2)
    ]
    rows = -(-len(pairs) // chance.randint(2, 3))
    return "\n".join(gap.join(pairs[row::rows]) for row in range(rows))


TYPISTS = [site, book, adviser, careless, commentator, columnist]
