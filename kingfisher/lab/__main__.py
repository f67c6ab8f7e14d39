"""The commands that make the files in resources/. They are for developers, and may change."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from kingfisher.arguments import OneLineParser, forgiving_output
from kingfisher.arguments import positive_int as count

# Takes a name, a "module.function" whose parameters are the arguments, and a description.
AddCommand = Callable[[str, str, str], argparse.ArgumentParser]


def _add_engine_commands(command: AddCommand) -> None:
    add = command("selfplay", "selfplay.run_selfplay", "Play games to learn from.").add_argument
    add("folder", type=Path, help="where the positions go")
    add("--games", type=count, default=100_000, help="how many")
    add("--nodes", type=count, default=1000, help="for each move")
    add("--weights", type=Path, help="play with these, not the shipped ones")
    add("--simple", action="store_true", help="play with the hand-set evaluation")
    add("--seed", default="1", help="any word; give each run its own")
    add("--jobs", type=count, help="processes, if not one for each core")

    add = command("train", "train.run_training", "Fit the network to self-play.").add_argument
    add("checkpoint", type=Path, help="the network in floating point, an .npz file")
    add("samples", type=Path, nargs="+", help="folders written by selfplay")
    add("--start", type=Path, help="weights to start from, and not from noise")
    add("--batches", type=count, default=25_000, help="of 1,024 positions, for each phase")
    add("--rate", type=float, default=0.003, help="the learning rate, which falls to zero")
    add("--seed", type=count, default=1, help="for the first weights and the batches")

    add = command("export", "train.run_export", "Turn a checkpoint into weights.").add_argument
    add("checkpoint", type=Path, help="written by train")
    add("weights", type=Path, help="such as resources/engine/weights.bin")

    add = command("openings", "openings.run_openings", "Make openings for tuning.").add_argument
    add("file", type=Path, help="for kingfisher-cli match --openings")
    add("--count", type=count, default=2000, help="how many")
    add("--seed", type=count, default=1, help="for the random moves")

    add = command("eleven-man", "openings.write_eleven_man", "List unseen ballots.").add_argument
    add("file", type=Path, help="for kingfisher-cli match --openings")
    add("--count", type=count, default=150, help="how many")

    add = command("problems", "sacrifices.write_problems", "Compose sacrifices.").add_argument
    add("file", type=Path, help="such as tests/engine/sacrifices/tuning.tsv")
    add("--each", type=count, default=30, help="how many of each length, from 7 to 19 plies")
    add("--seed", default="tuning", help="any word")

    add = command(
        "solve", "sacrifices.solve_problems", "Try the engine on sacrifices."
    ).add_argument
    add("file", type=Path, help="written by problems")
    add("--nodes", type=count, help="for each problem, if not Sharp's budget")
    add("--alone", action="store_true", help="without the endgame tables")

    add = command("ladder", "ladder.measure_ladder", "Measure the easy levels.").add_argument
    add("--games", type=count, default=600, help="between each two neighbours")
    add("--runs", type=count, default=40, help="of twenty games, for each scripted child")
    add("--jobs", type=count, help="processes, if not one for each core")

    add = command("audit", "review_audit.audit_reviews", "Check the review's charges.").add_argument
    add("file", type=Path, help="a master's games")
    add("player", help="part of the master's name")
    add("--games", type=count, default=200, help="how many of those drawn or won")
    add("--nodes", type=count, default=40_000_000, help="for each side of a charge")

    add = command("time-review", "review_audit.time_reviews", "Time the review.").add_argument
    add("file", type=Path, help="a master's games")
    add("player", help="part of the master's name")
    add("--games", type=count, default=10, help="how many, of 56 to 64 plies")


def _add_book_commands(command: AddCommand) -> None:
    add = command("book", "book.grow_book", "Begin or grow an opening book.").add_argument
    add("file", type=Path, help="such as resources/engine/book.bin")
    add("--positions", type=count, default=100_000, help="stop when it holds this many")
    add("--lines-only", action="store_true", help="stop when the best lines are long enough")
    add("--nodes", type=count, default=2_000_000, help="the least for each position")
    add("--pieces", type=count, default=8, help="refuse to run without tables of this many")
    add("--jobs", type=count, help="processes, if not one for each core")

    add = command("book-report", "book_report.report_book", "Measure a book.").add_argument
    add("file", type=Path, help="such as resources/engine/book.bin")
    add("--games", type=Path, help="PDN, to see how long its games stay in the book")
    add("--audit", type=count, help="try to refute this many sound moves, drawn at random")
    add("--nodes", type=count, default=40_000_000, help="for each search of the audit")
    add("--jobs", type=count, help="processes, if not one for each core")


def _add_table_commands(command: AddCommand) -> None:
    add = command(
        "samples", "table_checks.check_samples", "Check tables by the rules."
    ).add_argument
    add("--each", type=count, default=200, help="positions from each table")

    add = command("books", "table_checks.check_books", "Compare tables with books.").add_argument
    add("files", type=Path, nargs="+", help="problems in PDN, with their results")

    add = command("finish", "table_play.finish_endings", "Play out won endings.").add_argument
    add("pieces", type=count, help="from 6 to 8")
    add("--count", type=count, default=200, help="how many")
    add("--nodes", type=count, default=2_000_000, help="for each of the winner's moves")
    add("--defence-nodes", type=count, default=2_000_000, help="for each of the loser's")
    add("--jobs", type=count, help="processes, if not one for each core")

    add = command("probing", "table_play.time_probing", "Time the tables in search.").add_argument
    add("--count", type=count, default=12, help="positions of each number of pieces")
    add("--endgames-mb", type=count, default=8, help="the cache's size")


def _add_content_commands(command: AddCommand) -> None:
    add = command("mine", "puzzle_mining.mine", "Find puzzles in self-play.").add_argument
    add("file", type=Path, help="where the puzzles go")
    add("--games", type=count, default=2400, help="the most to play")
    add("--nodes", type=count, default=100_000, help="for each choice")
    add("--per-grade", type=count, default=170, help="the most puzzles in a grade")
    add("--seed", type=count, default=1, help="for the games")

    add = command("compose", "puzzle_composing.compose", "Find small puzzles.").add_argument
    add("file", type=Path, help="where the blocks, breakthroughs, traps and saving draws go")
    add("--only", choices=("block", "breakthrough", "king trap", "saving draw"), help="one theme")
    add("--positions", type=count, default=1_000_000, help="the most to try")
    add("--nodes", type=count, default=2_000_000, help="for each choice")
    add("--per-theme", type=count, default=48, help="the most puzzles of a theme")
    add("--seed", type=count, default=1, help="for the positions")

    add = command("verify", "puzzle_mining.verify", "Keep the puzzles that hold up.").add_argument
    add("file", type=Path, help="such as resources/puzzles.pdn")
    add("sources", type=Path, nargs="*", help="the puzzles to verify, if not that file's")
    add("--nodes", type=count, default=2_000_000, help="for each choice")
    add("--per-grade", type=count, default=250, help="the most puzzles in a grade")
    add("--jobs", type=count, help="processes, if not one for each core")

    add = command("sounds", "sounds.run_sounds", "Make the sounds.").add_argument
    add("folder", type=Path, help="such as resources/sounds")

    add = command("catalogue", "catalogue.update_catalogue", "List what to translate.").add_argument
    add("file", type=Path, help="a .ts file, which is written or updated")


def _parser() -> argparse.ArgumentParser:
    parser = OneLineParser(prog="python -m kingfisher.lab", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name,
            help=about,
            description=about,
            formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        )
        added.set_defaults(run=run)
        return added

    _add_engine_commands(command)
    _add_book_commands(command)
    _add_table_commands(command)
    _add_content_commands(command)
    return parser


@forgiving_output()
def main(argv: list[str] | None = None) -> None:
    parser = _parser()
    args = vars(parser.parse_args(argv))
    module, function = args.pop("run").split(".")
    # The matrices are too small for more threads to help.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    try:
        getattr(importlib.import_module(f"kingfisher.lab.{module}"), function)(**args)
    except ModuleNotFoundError as error:
        parser.exit(2, f"{error.name} is missing: install Kingfisher with its lab extra\n")
    except BrokenPipeError:
        raise
    except (ValueError, OverflowError, OSError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
