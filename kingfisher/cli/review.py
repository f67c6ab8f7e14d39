"""Grade every move of a game, and name its turning point."""

import argparse
import json
from typing import TYPE_CHECKING, Any

from kingfisher.cli.game_source import add_game_arguments, chosen_tree

if TYPE_CHECKING:
    from kingfisher.coach.review import Verdict
    from kingfisher.coach.voice import Voice


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser, required=True)
    parser.add_argument("--pdn", action="store_true", help="print the game as annotated PDN")


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from kingfisher.coach.review import review
    from kingfisher.coach.review_report import annotate
    from kingfisher.coach.voice import Voice
    from kingfisher.pdn import write_tree

    if args.json and args.pdn:
        raise ValueError("give --json or --pdn, not both")
    tree = chosen_tree(args)
    game, voice = tree.game(), Voice.from_tags(tree.tags)
    if not game.moves:
        raise ValueError("the game has no moves to review; try analyse")
    with tqdm(total=len(game.moves), unit="ply", delay=1, leave=False, disable=None) as bar:
        verdicts = review(game, voice=voice, on_progress=lambda *_: bar.update())
    if args.pdn:
        annotate(tree, verdicts)
        print(write_tree(tree), end="")
    elif args.json:
        print(json.dumps(_as_data(verdicts), indent=2))
    else:
        _print(verdicts, voice)


def _as_data(verdicts: list["Verdict"]) -> dict[str, Any]:
    from kingfisher.coach.review_report import turning_point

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
            "text": verdict.text,
        }
        for verdict in verdicts
    ]
    return {"turning_point": turn.ply if turn else None, "plies": plies}


def _print(verdicts: list["Verdict"], voice: "Voice") -> None:
    from kingfisher.coach import review_report
    from kingfisher.coach.review import Grade
    from kingfisher.pdn.tree import number_text
    from kingfisher.rules import Side

    for verdict in verdicts:
        if verdict.grade is not Grade.GOOD:
            number = number_text(verdict.ply, verdict.side)
            print(f"{number} {verdict.move} ({verdict.grade.value}): {verdict.text}")
    print(*review_report.graph_in_words(verdicts, voice), sep="\n")
    print(*(review_report.tally_text(verdicts, side, voice) for side in Side), sep="\n")
    print(review_report.turning_point_text(verdicts, voice))
