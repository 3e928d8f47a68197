"""Latency and CPU against the number of players, beside the relay."""

import sys
from collections.abc import Callable
from pathlib import Path

from crowds import Comparison, compare, cores, delivered_in_full, teammate_p99_ms
from plot import Panel, Point, svg
from processes import Figures
from scale import Scale

TITLE = "Latency and CPU against the number of players"


def panel(title: str, runs: list[Comparison], measure: Callable[[Figures], float], logarithmic: bool) -> Panel:
    def point(players: int, figures: Figures) -> Point:
        return Point(players, measure(figures), hollow=not delivered_in_full(figures))

    return Panel(title, "players", logarithmic, {"Isosweep": [point(run.players, run.ours) for run in runs],
                                                 "Relay": [point(run.players, run.theirs) for run in runs]})


def sweep(scale: Scale, file: Path) -> None:
    def measured(rooms: int, players: int) -> Comparison:
        print(f"Measuring {rooms} x {players} players", file=sys.stderr)
        return compare(scale, rooms, players)

    shapes = {"Rooms of 8": [measured(rooms, 8) for rooms in scale.swept_rooms_of_eight],
              "One room": [measured(1, players) for players in scale.swept_crowds]}
    panels = [[panel(f"{shape}: {what}", runs, measure, logarithmic) for shape, runs in shapes.items()]
              for what, measure, logarithmic in [("p99 from move to teammate (ms)", teammate_p99_ms, True),
                                                 ("server CPU (cores)", cores, False)]]
    file.write_text(svg(TITLE, panels, hollow_means="Not delivered in full"), encoding="utf-8")
