"""The rows of the table. Each measures Isosweep and its baseline back to back."""

import json
import os
from collections.abc import Callable

from crowds import crowd, generator, rooms, spread
from people import people
from processes import (REPOSITORY, Figures, Server, bare_server, cpu_seconds, display, isosweep, isosweep_with_limits,
                       load, program, run)
from report import MIB, Line, Outcome, number
from restart import restart
from review import review
from scale import Scale
from shared import failover, postgres

TICK_MS = 16
# In the order of household_deed() in load/household.cpp.
DEEDS = ("hints", "large boards", "first clicks", "floods", "views", "moves", "chat", "replays")


def view(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "view")
    return Outcome([Line("Bytes to show a half-open 512x512 view", ours["bytes"] / 1000, "a byte a tile",
                         512 * 512 / 1000, "kB", 0.25)])


def idle(scale: Scale) -> Outcome:
    def kib_per_player(server: Server) -> float:
        return load(server, "idle", rooms=scale.idle_rooms, players=8, warm_up=scale.warm_up)["bytes_per_player"] / 1024

    with isosweep() as server:
        ours = kib_per_player(server)
    with bare_server() as server:
        theirs = kib_per_player(server)
    return Outcome([Line(f"{scale.idle_rooms * 8:,} idle players in rooms of 8: memory for each",
                         ours, "bare Beast", theirs, "KiB", 2.5)])


def seconds_per_board(command: list[str], count: int) -> float:
    """Less the cost of starting the program, which for sgt-mines means loading GTK."""
    start_up = min(cpu_seconds([command[0], "--version"]) for _ in range(3))
    return (cpu_seconds(command) - start_up) / count


def our_seconds_per_board(width: int, height: int, mines: int, count: int, logic: str = "normal") -> float:
    return seconds_per_board([program("isosweep-cli"), "generate", "--width", str(width), "--height", str(height),
                              "--mines", str(mines), "--start", f"{width // 2},{height // 2}", "--no-guess",
                              "--logic", logic, "--count", str(count)], count)


def generate(scale: Scale) -> Outcome:
    outcome = Outcome()
    for width, height, mines, boards, target in [(30, 16, 99, 1000, 10), (30, 16, 170, 200, 5),
                                                 (200, 200, 8000, 15, 30)]:
        count = max(1, round(boards * scale.boards))
        ours = our_seconds_per_board(width, height, mines, 5 * count)
        theirs = seconds_per_board([program("sgt-mines"), "--generate", str(count), f"{width}x{height}n{mines}"], count)
        outcome.lines.append(Line(f"No-guess {width}x{height}/{mines}: CPU per board",
                                  1000 * ours, "sgt-mines", 1000 * theirs, "ms", target, less=True))
    return outcome


def generate_hard(scale: Scale) -> Outcome:
    count = max(1, round(1000 * scale.boards))
    ours = our_seconds_per_board(30, 16, 99, count, "hard")
    theirs = seconds_per_board([program("sgt-mines"), "--generate", str(count), "30x16n99"], count)
    return Outcome([Line("Hard 30x16/99: CPU per board", 1000 * ours, "sgt-mines", 1000 * theirs, "ms", 10)])


def generate_large(scale: Scale) -> Outcome:
    def ns_per_tile(side: int, count: int) -> float:
        return 1e9 * our_seconds_per_board(side, side, side * side // 5, count) / side ** 2

    large = ns_per_tile(scale.side, 1)
    return Outcome([Line(f"No-guess {scale.board} at 20%: CPU per tile",
                         large, "200x200", ns_per_tile(200, round(500 * scale.boards)), "ns", 2)],
                   f"The whole board took {number(large * scale.side ** 2 / 1e9)} s of CPU.")


def flood(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "flood", side=scale.side, rooms=8, players=8, warm_up=min(1, scale.warm_up))
    work = f"One click floods {scale.board}"
    return Outcome([Line(f"{work}: peak server memory",
                         ours["peak_memory_bytes"] / MIB, "a byte a tile", scale.side ** 2 / MIB, "MiB", 4.7),
                    Line(f"{work}: slowest answer in other rooms", ours["ack_max_ms"], "tick", TICK_MS, "ms", 3)],
                   f"The flood took {number(ours['flood_seconds'])} s, beside 8 rooms of 8 that made "
                   f"{ours['moves_sent']:,.0f} moves; {generator(ours)}.")


def household(scale: Scale) -> Outcome:
    runs: dict[str, Figures] = {}
    for deed, name in enumerate(DEEDS):
        with isosweep_with_limits() as server:
            runs[name] = load(server, "household", deed=deed, players=scale.household, warm_up=scale.warm_up,
                              seconds=scale.seconds)
    outcome = Outcome()
    for what, key, beside, bound, target in [("move", "ack_p99_ms", "tick", TICK_MS, 3),
                                             ("join", "join_p99_ms", "budget", 1000, 1)]:
        worst_ms, worst = max((figures[key], name) for name, figures in runs.items())
        outcome.lines.append(Line(f"{scale.household} connections from one address at their full rates: another "
                                  f"room's p99 for a {what}, at its worst ({worst})", worst_ms, beside, bound, "ms",
                                  target))
    outcome.note = "Milliseconds for a move and a join, and the household's requests not refused: " + "; ".join(
        f"{name} {number(figures['ack_p99_ms'])}, {number(figures['join_p99_ms'])}, "
        f"{figures['household_sent'] - figures['household_refused']:,.0f} of {figures['household_sent']:,.0f}"
        + (f" ({figures['household_dropped']:.0f} connections closed)" if figures["household_dropped"] else "")
        for name, figures in runs.items()) + "."
    return outcome


def join_and_move(scale: Scale, is_expedition: bool) -> Outcome:
    with isosweep() as server:
        ours = load(server, "join", side=scale.side, rounds=scale.rounds, expedition=int(is_expedition))
    board = f"an expedition of {scale.board}" if is_expedition else scale.board
    return Outcome([Line(f"{work} on {board}", ours[f"large_{step}_ms"], "512x512", ours[f"small_{step}_ms"], "ms", 1.5)
                    for work, step in [("Join", "join"), ("One move", "move")]])


def join(scale: Scale) -> Outcome:
    return join_and_move(scale, is_expedition=False)


def expedition(scale: Scale) -> Outcome:
    return join_and_move(scale, is_expedition=True)


def lanterns(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "lanterns", rounds=scale.rounds)
    return Outcome([Line("A move among six in Lanterns: CPU", ours["lanterns_us"], "classic",
                         ours["classic_us"], "µs", 2)])


def frame(scale: Scale) -> Outcome:
    with display() as variables:
        ms = json.loads(run([program("isosweep-frame-bench"), "--frames", str(scale.rounds)], variables))
    outcome = Outcome()
    for board, playing, zoomed_out in [("8192x8192", "playing_ms", "zoomed_out_ms"),
                                       ("an expedition of 8192x8192", "expedition_ms", "expedition_zoomed_out_ms")]:
        outcome.lines += [Line(f"Frame time on {board}, {zoom}", ms[key], "100x100", ms["small_ms"], "ms", target)
                          for zoom, key, target in [("at playing zoom", playing, 1.2),
                                                    ("fully zoomed out", zoomed_out, 1.5)]]
    outcome.lines.append(Line("Frame time with the HUD and scenery", ms["expedition_ms"], "one textured quad",
                              ms["quad_ms"], "ms", 2.5))
    return outcome


def page(scale: Scale) -> Outcome:
    """What a browser fetches before its first frame: the page, and the compressed copy of each file that it loads,
    with the largest translation."""
    site = REPOSITORY / "build-web/site"
    if not site.exists():
        return Outcome(note="Not measured: run scripts/build-web first.")
    languages = list(site.glob("*.txt.gz"))
    others = [file for file in site.glob("*.gz") if file not in languages]
    size = sum(file.stat().st_size for file in [site / "index.html", *others]) + max(map(os.path.getsize, languages))
    return Outcome([Line("Transferred before a browser's first frame", size / 1e6, "budget", 1.5, "MB", 1)])


ROWS: dict[str, Callable[[Scale], Outcome]] = {
    row.__name__.replace("_", "-"): row
    for row in (crowd, rooms, spread, view, idle, generate, generate_hard, generate_large, flood, household, join,
                expedition, lanterns, people, review, restart, postgres, failover, frame, page)
}
