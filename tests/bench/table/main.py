"""Measures Isosweep beside its baselines, and prints the results as Markdown."""

import argparse
import contextlib
import os
import resource
import signal
import sys
import time
from typing import NoReturn

from processes import REPOSITORY, Fault, scratch_folder
from report import Outcome, hardware, markdown_table
from rows import ROWS
from scale import QUICK, Scale
from soak import soak
from sweep import TITLE, sweep

FILES_NEEDED = 8192
PLOT = "images/scaling.svg"  # in docs


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def parse_arguments() -> argparse.Namespace:
    parser = Parser(prog="scripts/bench", description=__doc__,
                    epilog="The exit status tells of faults, such as a lost move, and not of missed targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; by default all")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="run everything briefly and small, judging no times")
    mode.add_argument("--soak", type=int, nargs="?", const=20, metavar="MINUTES",
                      help="in place of the table, let players come and go for 20 minutes or this many")
    mode.add_argument("--sweep", action="store_true",
                      help=f"in place of the table, draw latency and CPU against the number of players in docs/{PLOT}")
    arguments = parser.parse_args()
    for row in set(arguments.rows) - ROWS.keys():
        parser.error(f"there is no row {row}; choose from {', '.join(ROWS)}")
    if arguments.soak is not None and (arguments.rows or not 1 <= arguments.soak <= 1440):
        parser.error("--soak takes 1 to 1440 minutes, and no rows")
    if arguments.sweep and arguments.rows:
        parser.error("--sweep takes no rows")
    return arguments


def print_table(names: list[str], quick: bool) -> bool:
    """Returns whether every row ran without a fault."""
    outcomes: dict[str, Outcome] = {}
    sound = True
    for name in names:
        began = time.monotonic()
        try:
            outcomes[name] = ROWS[name](QUICK if quick else Scale())
        except Fault as fault:
            outcomes[name] = Outcome(note=f"**Failed:** {fault}")
            sound = False
        print(f"Measured {name} in {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(markdown_table(["Row", "Work", "Isosweep", "Beside", "Ratio", "Target", "Holds"],
                         [[f"`{name}`", *line.cells(judge=not quick)]
                          for name, outcome in outcomes.items() for line in outcome.lines]), end="\n\n")
    for name, outcome in outcomes.items():
        if outcome.note:
            print(f"- `{name}`: {outcome.note}")
    return sound


def main() -> int:
    arguments = parse_arguments()
    # Unwinding stops the servers and removes their data.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (FILES_NEEDED, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    print(f"Measured by `{' '.join(['scripts/bench', *sys.argv[1:]])}` on {hardware()}.\n", flush=True)
    print(f"The load average is {os.getloadavg()[0]:.1f}", file=sys.stderr)
    if arguments.sweep:
        sweep(Scale(), REPOSITORY / "docs" / PLOT)
        print(f"![{TITLE}]({PLOT})")
        return 0
    if arguments.soak:
        print(soak(60 * arguments.soak, rooms=12, players=6))
        return 0
    sound = print_table(arguments.rows or list(ROWS), arguments.quick)
    if arguments.quick and not arguments.rows:
        print("\n" + soak(2, rooms=3, players=4))
        with scratch_folder() as folder:
            sweep(QUICK, folder / "plot.svg")
    return 0 if sound else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Fault as fault:
        sys.exit(f"scripts/bench: {fault}")
    except KeyboardInterrupt:
        sys.exit(130)
