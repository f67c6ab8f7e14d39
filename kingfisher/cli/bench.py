"""Time the move generator and the search, or the window, saving or a library."""

import argparse
import json
import tempfile
from pathlib import Path

from kingfisher.arguments import positive_int
from kingfisher.cli.window_bench import benchmark_library_window, benchmark_window
from kingfisher.engine import SHARP_NODES
from kingfisher.lab.bench import benchmark
from kingfisher.lab.library_bench import GAMES, benchmark_library, write_made_up_games
from kingfisher.lab.saving_bench import benchmark_saving


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--nodes", type=positive_int, help="for each position (default: Sharp's budget)")
    add("--peer", metavar="LIBRARY", help="a CheckerBoard engine to time on the same positions")
    add("--window", action="store_true", help="time the window instead (needs a display)")
    add("--pdn", type=Path, metavar="FILE", help="the games for --window, --saving or --library")
    add("--saving", action="store_true", help="time saving one edit in a large collection instead")
    add("--library", action="store_true", help="time indexing and exploring a library instead")
    add("--games", type=positive_int, default=GAMES, help="how many to make up for --library")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    if args.window:
        _run_window(args)
        return
    if args.saving:
        _run_saving(args)
        return
    if args.library:
        _run_library(args)
        return
    report = benchmark(args.nodes or SHARP_NODES, args.peer)
    if args.json:
        print(json.dumps(report, indent=2))
        return
    print(f"Move generator: {report['leaves_a_second'] / 1e6:.0f} M leaves a second")
    print(f"Search: {report['nodes_a_second'] / 1e6:.1f} M nodes a second ({report['code']} code)")
    print(
        "Depth over {positions} middlegames: median {median_depth:g}, "
        "least {least_depth}, in {seconds_a_search:.2f} s each".format(**report)
    )
    print(
        "Two threads reach the median depth {speed_up:.2f} times as fast as one, by the clock, "
        "with {node_ratio:.2f} times the nodes and {cores_used:.1f} cores' worth of CPU".format(
            **report["two_threads"]
        )
    )
    print(f"Signature: {report['signature']} nodes, which any change to the search will move")
    if peer := report.get("peer"):
        speed = peer["nodes_a_second"]
        print(
            f"{peer['name']}: " + (f"{speed / 1e6:.1f} M nodes a second" if speed else "no count")
        )


def _run_library(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = args.pdn.resolve(strict=True) if args.pdn else Path(folder, "games.pdn")
        if not args.pdn:
            write_made_up_games(source, args.games)
        report = benchmark_library(source, Path(folder, "index")) | benchmark_library_window(source)
    lines = [
        "{games:,} games ({megabytes:.0f} MB), {skipped} skipped; index {index_megabytes:.0f} MB",
        "Indexing: {indexing_ms:,.0f} ms (CPU {indexing_cpu_ms:,.0f}); "
        "the full reader plays {reader_games_a_second:.0f} games a CPU second",
        "The start position: {start_ms:.1f} ms (CPU {start_cpu_ms:.1f})",
        "The median position: {position_ms:.1f} ms (CPU {position_cpu_ms:.1f})",
        "The slowest position: {slowest_position_ms:.1f} ms (CPU {slowest_position_cpu_ms:.1f})",
        "The median position, filtered: {filtered_ms:.1f} ms (CPU {filtered_cpu_ms:.1f})",
        "The slowest, filtered: {slowest_filtered_ms:.1f} ms (CPU {slowest_filtered_cpu_ms:.1f})",
        "The slowest search, sorted: {slowest_search_ms:.0f} ms (CPU {slowest_search_cpu_ms:.0f})",
    ]
    if "list_ms" in report:
        lines += [
            "Indexing behind the window: {background_indexing_ms:,.0f} ms; "
            "its longest stall {indexing_stall_ms:.0f} ms",
            "The list of all games opens in {list_ms:.0f} ms (CPU {list_cpu_ms:.0f})",
            "The window's most memory: {window_peak_mb:.0f} MB",
        ]
    print(json.dumps(report, indent=2) if args.json else "\n".join(lines).format(**report))


def _run_saving(args: argparse.Namespace) -> None:
    report = benchmark_saving(args.pdn)
    lines = [
        "One edited game among {games} ({megabytes:.1f} MB), with its backup: {save_ms:.0f} ms",
        "The same when another program has changed the file: {merge_ms:.0f} ms",
        "A plain write and fsync of the same bytes: {plain_write_ms:.0f} ms",
    ]
    print(json.dumps(report, indent=2) if args.json else "\n".join(lines).format(**report))


def _run_window(args: argparse.Namespace) -> None:
    report = benchmark_window(args.pdn and args.pdn.resolve(strict=True))
    if args.json:
        print(json.dumps(report, indent=2))
        return
    lines = [
        "First paint: {first_paint_ms:.0f} ms; a bare Qt window: {bare_paint_ms:.0f} ms",
        "A key first answered: {ready_ms:.0f} ms",
        "Most memory in play: {peak_mb:.0f} MB",
        "CPU in 5 s of waiting: {idle_cpu_ms:.1f} ms",
        "Longest stall while Sharp thinks: {stall_ms:.1f} ms",
        "Sharp stopped by Undo in {undo_ms:.1f} ms at worst, and by Quit in {quit_ms:.1f} ms",
    ]
    if args.pdn:
        lines.append(
            "{list_games} games listed in {list_seconds:.2f} s and {list_peak_mb:.0f} MB; "
            "longest stall {list_stall_ms:.0f} ms"
        )
    print("\n".join(lines).format(**report))
