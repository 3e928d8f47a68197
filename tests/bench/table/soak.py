"""A long run with players joining, leaving and starting games."""

import json
import statistics
import subprocess
import sys

from processes import Fault, Figures, check_players, error_counts, isosweep, load_command
from report import MIB, markdown_table

PERIODS = 10
MODES = ("classic", "expedition", "race")
# A game can end, or the next begin, while a request is on its way; and those who are frozen keep trying.
EXPECTED_ERRORS = {"stale_game", "not_allowed", "frozen"}


def sample_server(seconds: int, rooms: int, players: int) -> list[Figures]:
    samples: list[Figures] = []
    with isosweep() as server:
        command = load_command(server, "soak", seconds=seconds, rooms=rooms, players=players)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as generator:
            try:
                for line in generator.stdout or ():
                    samples.append(json.loads(line))
                    print(f"{samples[-1]['seconds']:.0f} s: {samples[-1]['memory_bytes'] / MIB:.1f} MiB",
                          file=sys.stderr)
                    check_players(samples[-1])
                if generator.wait() != 0:
                    raise Fault("the load generator failed")
            finally:
                generator.kill()
    return samples


def total(samples: list[Figures], name: str) -> float:
    return sum(sample[name] for sample in samples)


def memory_table(samples: list[Figures]) -> str:
    count = min(PERIODS, len(samples))
    periods = [samples[i * len(samples) // count:(i + 1) * len(samples) // count] for i in range(count)]
    return markdown_table(
        ["Minute", "Memory, median (MiB)", "Open files", "Joins", "Moves"],
        [[f"{period[-1]['seconds'] / 60:.0f}",
          f"{statistics.median(sample['memory_bytes'] for sample in period) / MIB:.1f}",
          *(f"{period[-1][name]:,.0f}" for name in ("open_files", "joins", "moves_sent"))] for period in periods])


def mode_table(samples: list[Figures]) -> str:
    return markdown_table(
        ["Mode", "Moves", "Games finished", "Checks of a player's board"],
        [[mode.capitalize(), *(f"{samples[-1][f'{name}_{mode}']:,.0f}" for name in ("moves", "games")),
          f"{total(samples, f'checked_{mode}'):,.0f}"] for mode in MODES])


def soak(seconds: int, rooms: int, players: int) -> str:
    samples = sample_server(seconds, rooms, players)
    errors = error_counts(samples[-1])
    if errors.keys() - EXPECTED_ERRORS:
        raise Fault(f"the server refused requests: {errors}")

    for mode in MODES:
        if not samples[-1][f"moves_{mode}"] or not total(samples, f"checked_{mode}"):
            raise Fault(f"no {mode} game was played and checked")
    return f"{memory_table(samples)}\n\n{mode_table(samples)}\n\nWith {rooms} rooms of {players}, the checks found " \
           f"{total(samples, 'disagreeing'):.0f} disagreements. {errors.pop('frozen', 0):,} moves were refused " \
           f"because their player was frozen, and {sum(errors.values()):,} requests because their game had just ended."
