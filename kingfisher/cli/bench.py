"""Time the move generator and the search on one thread and two, or else the window or saving."""

import argparse
import json
from pathlib import Path

from kingfisher.arguments import positive_int
from kingfisher.cli.window_bench import benchmark_window
from kingfisher.engine import SHARP_NODES
from kingfisher.lab.bench import benchmark
from kingfisher.lab.saving_bench import benchmark_saving


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--nodes", type=positive_int, help="for each position (default: Sharp's budget)")
    add("--peer", metavar="LIBRARY", help="a CheckerBoard engine to time on the same positions")
    add("--window", action="store_true", help="time the window instead (needs a display)")
    add("--pdn", type=Path, metavar="FILE", help="the games to list with --window, or for --saving")
    add("--saving", action="store_true", help="time saving one edit in a large collection instead")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    if args.window:
        _run_window(args)
        return
    if args.saving:
        _run_saving(args)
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
        "Two threads reach those depths {speed_up:.2f} times as fast as one, by the wall clock, "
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
