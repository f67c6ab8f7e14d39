"""The Windows build's search beside this checkout's, taken in turn, by processor time."""

import json
import subprocess
import sys
from statistics import median

ROUNDS = 5
LEAST_SHARE = 0.9
COMMANDS = {
    "Linux": ".venv/bin/kingfisher-cli",
    "Windows": "sh bundling/windows/with-wine wine build/windows/kingfisher/kingfisher-cli.exe",
}


def main() -> None:
    reports = {system: [] for system in COMMANDS}
    for _ in range(ROUNDS):
        for system, command in COMMANDS.items():
            line = [*command.split(), "bench", "--json"]
            reports[system].append(json.loads(subprocess.check_output(line)))
    rates = {}
    for system, runs in reports.items():
        each = [run["nodes_a_second"] / 1e6 for run in runs]
        rates[system] = median(each)
        print(
            f"{system:8}{rates[system]:5.2f} M nodes a second ({min(each):.2f} to {max(each):.2f}),"
            f" {runs[0]['code']} code, signature {runs[0]['signature']}"
        )
    share = rates["Windows"] / rates["Linux"]
    print(f"Windows searches at {share:.0%} of Linux's rate.")
    if len({run["signature"] for runs in reports.values() for run in runs}) > 1:
        sys.exit("The two builds do not search alike.")
    if share < LEAST_SHARE:
        sys.exit(f"That is under {LEAST_SHARE:.0%}.")


if __name__ == "__main__":
    main()
