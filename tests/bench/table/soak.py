"""A long run with players joining, leaving and starting games."""

import json
import statistics
import subprocess
import sys

from processes import Fault, Figures, check_players, error_counts, isosweep, load_command
from report import MIB, markdown_table

PERIODS = 10
# A game can end, or the next begin, while a request is on its way.
RACES = {"stale_game", "not_allowed"}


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


def soak(seconds: int, rooms: int, players: int) -> str:
    samples = sample_server(seconds, rooms, players)
    errors = error_counts(samples[-1])
    if errors.keys() - RACES:
        raise Fault(f"the server refused requests: {errors}")

    count = min(PERIODS, len(samples))
    periods = [samples[i * len(samples) // count:(i + 1) * len(samples) // count] for i in range(count)]
    table = markdown_table(
        ["Minute", "Memory, median (MiB)", "Open files", "Joins", "New games", "Moves"],
        [[f"{period[-1]['seconds'] / 60:.0f}",
          f"{statistics.median(sample['memory_bytes'] for sample in period) / MIB:.1f}",
          *(f"{period[-1][name]:,.0f}" for name in ("open_files", "joins", "games", "moves_sent"))]
         for period in periods])
    checked, disagreeing = (sum(sample[name] for sample in samples) for name in ("checked", "disagreeing"))
    return f"{table}\n\nWith {rooms} rooms of {players}, {checked:,.0f} checks of a player's board against the " \
           f"server's found {disagreeing:.0f} disagreements. {sum(errors.values())} requests were refused because " \
           f"their game had just ended."
