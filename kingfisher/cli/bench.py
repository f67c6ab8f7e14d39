"""Time the move generator and the search on one core."""

import argparse
import json

from kingfisher.cli.common import positive_int


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--nodes", type=positive_int, help="for each position (default: Sharp's budget)")
    add("--peer", metavar="LIBRARY", help="a CheckerBoard engine to time on the same positions")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    from kingfisher.engine import SHARP_NODES
    from kingfisher.lab.bench import benchmark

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
    print(f"Signature: {report['signature']} nodes, which any change to the search will move")
    if peer := report.get("peer"):
        speed = peer["nodes_a_second"]
        print(
            f"{peer['name']}: " + (f"{speed / 1e6:.1f} M nodes a second" if speed else "no count")
        )
