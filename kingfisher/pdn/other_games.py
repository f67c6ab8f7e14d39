"""Recognises chess and the other kinds of draughts, so that they are called what they are."""

import re
from collections.abc import Mapping

from kingfisher.i18n import tr
from kingfisher.pdn.syntax import Syntax
from kingfisher.pdn.tokens import FEN

_ENGLISH = "21"
_CHESS_MOVE = re.compile(r"(?<![\w-])(?:[KQRBN][a-h]?x?[a-h][1-8]|O-O|[a-h][3-6](?![\w:-]))")
_CHESS_FEN = re.compile(r"(?:[1-8pnbrqkPNBRQK]{1,8}/){7}")
_LETTERED = re.compile(r"\b[a-h][1-8][-x:]?[a-h][1-8]|[:,][WB]?K?[a-h][1-8]")
_VARIANTS = {
    "international": "20",
    "polish": "20",
    "italian": "22",
    "pool": "23",
    "spanish": "24",
    "russian": "25",
    "brazilian": "26",
    "canadian": "27",
    "portuguese": "28",
    "czech": "29",
    "turkish": "30",
    "thai": "31",
    "frisian": "40",
    "english": _ENGLISH,
    "american": _ENGLISH,
    "british": _ENGLISH,
    "checkers": _ENGLISH,
}


def game_type(tags: Mapping[str, str]) -> str | None:
    """The standard's number for the game that the GameType or Variant tag names."""
    number = tags.get("GameType", "").split(",")[0].strip()
    if number.isascii() and number.isdigit():
        return number
    words = re.findall("[a-z]+", f"{number} {tags.get('Variant', '')}".lower())
    return next((number for name, number in _VARIANTS.items() if name in words), None)


def declared_ours(tags: Mapping[str, str]) -> bool:
    return game_type(tags) == _ENGLISH


def declared_kind(tags: Mapping[str, str]) -> str | None:
    """Why the GameType or Variant tag rules this game out, if it does."""
    number = game_type(tags)
    if number is None or number == _ENGLISH:
        return None
    names = {
        "20": tr("international draughts (10 by 10)"),
        "22": tr("Italian draughts"),
        "23": tr("pool checkers"),
        "24": tr("Spanish draughts"),
        "25": tr("Russian draughts"),
        "26": tr("Brazilian draughts"),
        "27": tr("Canadian draughts (12 by 12)"),
        "28": tr("Portuguese draughts"),
        "29": tr("Czech draughts"),
        "30": tr("Turkish draughts"),
        "31": tr("Thai draughts"),
        "40": tr("Frisian draughts"),
    }
    kind = names.get(number) or tr("game type {number}").format(number=number[:10])
    if number == "0":
        return tr("This is chess, not American checkers.")
    return tr("This is {kind}, another kind of draughts, not American checkers.").format(kind=kind)


def apparent_kind(fen: str, syntax: Syntax) -> str | None:
    """What a game that is broken, or has no moves, seems to be, if not American checkers."""
    moves = syntax.main.moves
    odd_fen = "" if re.fullmatch(FEN, fen) else fen  # In ours, `b8` is Black's man on 8.
    prose = " ".join([odd_fen, *(syntax.text[start:end] for start, end in syntax.main.prose)])
    lettered = len(_LETTERED.findall(prose))
    if _CHESS_FEN.search(prose) or (not moves and len(_CHESS_MOVE.findall(prose)) > lettered):
        return tr("This is chess, not American checkers.")
    if not moves and lettered:
        return tr(
            "This is another kind of draughts, such as Russian, Brazilian or Czech: "
            'its squares have letters. If it is American checkers, add the tag [GameType "21"].'
        )
    squares = {square for move in moves for square in move.squares}
    for low, high in re.findall("([0-9]{1,2})(?:-([0-9]{1,2}))?", fen):
        squares.update(range(int(low), int(high or low) + 1))
    first = moves[0].squares[0] if moves and not fen else 0
    # A game with a slip of the pen may name such squares too, but it opens like ours.
    beyond = len(squares.intersection(range(33, 51))) > 1 and not 9 <= first <= 12
    if beyond or 31 <= first <= 35:
        return tr("This is another kind of draughts: international, on a board of 10 by 10.")
    if 21 <= first <= 24:
        return tr(
            "White moves first, so this is another kind of draughts, such as Italian, "
            "or its FEN tag is missing."
        )
    return None
