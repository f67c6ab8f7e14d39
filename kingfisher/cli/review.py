"""Grade every move of a game, and name its turning point."""

import argparse
import json
from functools import partial
from typing import Any

from tqdm import tqdm

from kingfisher.cli.game_source import add_game_arguments, chosen_tree
from kingfisher.coach.review import Verdict, review
from kingfisher.coach.review_report import last_in_book, turning_point
from kingfisher.engine import Engine
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.review_notes import annotate
from kingfisher.narration.review_words import explanation, story, turning_point_text
from kingfisher.narration.tag_words import cast_of
from kingfisher.pdn import write_tree
from kingfisher.pdn.tree import number_text


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser, required=True)
    parser.add_argument("--pdn", action="store_true", help="print the game as annotated PDN")


def run(args: argparse.Namespace) -> None:
    if args.json and args.pdn:
        raise ValueError("give --json or --pdn, not both")
    tree = chosen_tree(args)
    game, narrator = tree.game(), Narrator(cast_of(tree.tags))
    if not game.moves:
        raise ValueError("the game has no moves to review; try analyse")
    with tqdm(total=len(game.moves), unit="ply", delay=1, leave=False, disable=None) as bar:
        verdicts = review(game, partial(Engine, book=False), on_progress=lambda *_: bar.update())
    if args.pdn:
        annotate(tree, verdicts)
        print(write_tree(tree), end="")
    elif args.json:
        print(json.dumps(_as_data(verdicts, narrator), indent=2))
    else:
        _print(verdicts, narrator)


def _as_data(verdicts: list[Verdict], narrator: Narrator) -> dict[str, Any]:
    turn = turning_point(verdicts)
    plies = [
        {
            "ply": verdict.ply,
            "side": verdict.side.value,
            "move": str(verdict.move),
            "best": str(verdict.best),
            "grade": verdict.grade.value,
            "before": round(verdict.before, 3),
            "after": round(verdict.after, 3),
            "text": explanation(narrator, verdict),
        }
        for verdict in verdicts
    ]
    last = last_in_book(verdicts)
    return {
        "turning_point": turn.ply if turn else None,
        "last_in_book": last.ply if last else None,
        "plies": plies,
    }


def _print(verdicts: list[Verdict], narrator: Narrator) -> None:
    for verdict in verdicts:
        if verdict.is_blamed or verdict.is_giveaway:
            kind = verdict.grade.value if verdict.is_blamed else "giveaway"
            number, text = number_text(verdict.ply, verdict.side), explanation(narrator, verdict)
            print(f"{number} {verdict.move} ({kind}): {text}")
    print(*story(narrator, verdicts), turning_point_text(narrator, verdicts), sep="\n")
