"""The rows of the table. Each measures Isosweep and its baseline back to back."""

import json
import os
import shutil
import signal
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from processes import (REPOSITORY, Fault, Figures, Server, bare_server, cpu_seconds, display, is_healthy, isosweep,
                       isosweep_with_limits, load, program, relay, run, scratch_folder)
from report import MIB, Line, Outcome, number

TICK_MS = 16
CROWD_TICK_MS = 33  # in a room of more than 128 players
# In the order of household_deed() in load/household.cpp.
DEEDS = ("hints", "large boards", "first clicks", "floods", "views", "moves", "chat", "replays")


@dataclass(frozen=True)
class Scale:
    """The sizes of the work. The quick run keeps every step and shrinks these."""

    crowd: int = 256
    rooms_of_eight: int = 125
    spread: int = 1000
    idle_rooms: int = 625
    household: int = 120
    side: int = 8192
    warm_up: int = 3
    seconds: int = 12
    rounds: int = 200
    restarts: int = 9
    boards: float = 1

    @property
    def board(self) -> str:
        return f"{self.side}x{self.side}"


QUICK = Scale(crowd=40, rooms_of_eight=4, spread=140, idle_rooms=25, household=40, side=1024, warm_up=1, seconds=1,
              rounds=10, restarts=1, boards=0.02)


def cores(figures: Figures) -> float:
    return figures["server_cpu_seconds"] / figures["seconds"]


def delivered(figures: Figures) -> float:
    return figures["moves_delivered"] + figures["cursors_delivered"]


def delivery(name: str, figures: Figures, players: int) -> str:
    def share(kind: str) -> float:
        return figures[f"{kind}_delivered"] / (figures[f"{kind}_sent"] * (players - 1))

    return f"{name} delivered {share('moves'):.0%} of the moves and {share('cursors'):.0%} of the cursor changes " \
           f"on {number(cores(figures))} cores"


def cost(figures: Figures, players: int) -> str:
    return f"Isosweep held {figures['memory_bytes'] / MIB:.0f} MiB and sent each player " \
           f"{number(figures['bytes'] / figures['seconds'] / players / 1000)} kB/s."


def generator(figures: Figures, against: str = "Isosweep") -> str:
    verdict = ", and **was itself the bottleneck**" if figures["generator_was_bottleneck"] else ""
    return f"Against {against} the generator used {number(figures['generator_cpu_share'])} cores and was " \
           f"{number(figures['generator_late_p99_ms'])} ms late at p99{verdict}."


def beside_relay(scale: Scale, rooms: int, players: int) -> tuple[Figures, Figures, str]:
    options = {"rooms": rooms, "players": players, "warm_up": scale.warm_up, "seconds": scale.seconds}
    with isosweep() as server:
        ours = load(server, "together", **options)
    with relay() as server:
        theirs = load(server, "together", **options)
    if not delivered(ours) or not delivered(theirs):
        raise Fault("nothing was delivered")
    return ours, theirs, f"{delivery('Isosweep', ours, players)}; {delivery('the relay', theirs, players)}. " \
                         f"{cost(ours, rooms * players)} {generator(ours)} {generator(theirs, 'the relay')}"


def crowd(scale: Scale) -> Outcome:
    ours, theirs, note = beside_relay(scale, 1, scale.crowd)
    our_us, their_us = (1e6 * side["server_cpu_seconds"] / delivered(side) for side in (ours, theirs))
    return Outcome([Line(f"{scale.crowd} players in one room, all in view: CPU per delivered event",
                         our_us, "relay", their_us, "µs", 10, less=True)], note)


def rooms(scale: Scale) -> Outcome:
    ours, theirs, note = beside_relay(scale, scale.rooms_of_eight, 8)
    work = f"{scale.rooms_of_eight} rooms of 8"
    return Outcome([Line(f"{work}: server CPU", cores(ours), "relay", cores(theirs), "cores", 1),
                    Line(f"{work}: p99 from move to teammate",
                         ours["teammate_p99_ms"], "relay", theirs["teammate_p99_ms"], "ms", 3)], note)


def spread(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "apart", players=scale.spread, side=scale.side, warm_up=scale.warm_up,
                    seconds=scale.seconds)
    return Outcome([Line(f"{scale.spread:,} players spread over {scale.board}: p99 from move to acknowledgement",
                         ours["ack_p99_ms"], "tick", CROWD_TICK_MS, "ms", 3)],
                   f"Nobody was dropped; the median was {number(ours['ack_p50_ms'])} ms, on {number(cores(ours))} "
                   f"cores. {cost(ours, scale.spread)} {generator(ours)}")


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
        ours = load(server, "flood", side=scale.side, rooms=8, players=8, warm_up=1)
    work = f"One click floods {scale.board}"
    return Outcome([Line(f"{work}: peak server memory",
                         ours["peak_memory_bytes"] / MIB, "a byte a tile", scale.side ** 2 / MIB, "MiB", 4.7),
                    Line(f"{work}: slowest answer in other rooms", ours["ack_max_ms"], "tick", TICK_MS, "ms", 3)],
                   f"The flood took {number(ours['flood_seconds'])} s, beside 8 rooms of 8 that made "
                   f"{ours['moves_sent']:.0f} moves. {generator(ours)}")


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


def join(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "join", side=scale.side, rounds=scale.rounds)
    return Outcome([Line(f"{work} on {scale.board}", ours[f"large_{step}_ms"], "512x512", ours[f"small_{step}_ms"],
                         "ms", 1.5) for work, step in [("Join", "join"), ("One move", "move")]])


def copy_files(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for file in filter(Path.is_file, source.iterdir()):
        with open(shutil.copy(file, target)) as copy:
            # Or the server's first sync would pay for this copy.
            os.fsync(copy)


def play_half(folder: Path, side: int) -> Figures:
    """Leaves what SIGKILL would: in `busy` straight after the play, and in `stored` after a pause."""
    with isosweep(folder / "stored") as server:
        played = load(server, "half", side=side)
        os.kill(server.pid, signal.SIGSTOP)
        os.waitpid(server.pid, os.WUNTRACED)
        copy_files(folder / "stored", folder / "busy")
        os.kill(server.pid, signal.SIGCONT)
        time.sleep(3)
    return played


def restart_once(killed: Path, side: int, played: Figures) -> tuple[float, float]:
    """Milliseconds until healthy, and for the first join after that, starting from what SIGKILL left."""
    with scratch_folder() as data:
        copy_files(killed, data)
        start = time.perf_counter()
        with isosweep(data) as server:
            while not is_healthy(server):
                if time.perf_counter() > start + 60:
                    raise Fault("the restarted server did not become healthy")
            healthy_ms = 1000 * (time.perf_counter() - start)
            returned = load(server, "return", side=side)
    if returned["revealed"] != played["revealed"]:
        raise Fault(f"{played['revealed']:.0f} tiles were open before the kill, and {returned['revealed']:.0f} after")
    return healthy_ms, returned["join_ms"]


def restart(scale: Scale) -> Outcome:
    outcome = Outcome()
    with scratch_folder() as large_data, scratch_folder() as small_data:
        large_game, small_game = play_half(large_data, scale.side), play_half(small_data, 512)
        size = (large_data / "stored/isosweep.db").stat().st_size
        for state, when in [("stored", "stored"), ("busy", "killed in a burst of saving")]:
            rounds = [restart_once(large_data / state, scale.side, large_game)
                      + restart_once(small_data / state, 512, small_game) for _ in range(scale.restarts)]
            large, large_join, small, small_join = (statistics.median(column) for column in zip(*rounds))
            outcome.lines.append(Line(f"Restart until healthy, with a half-played {scale.board} game {when}",
                                      large, "512x512", small, "ms", 2))
    outcome.note = f"The game had {large_game['share']:.0%} of its safe tiles open, in a database of " \
                   f"{size / MIB:.0f} MiB. The first join then wakes the room, in {number(large_join)} ms beside " \
                   f"{number(small_join)} ms."
    return outcome


def frame(scale: Scale) -> Outcome:
    with display() as variables:
        ms = json.loads(run([program("isosweep-frame-bench"), "--frames", str(scale.rounds)], variables))
    return Outcome([Line(f"Frame time on 8192x8192, {zoom}", ms[key], "100x100", ms["small_ms"], "ms", target)
                    for zoom, key, target in [("at playing zoom", "playing_ms", 1.2),
                                              ("fully zoomed out", "zoomed_out_ms", 1.5)]])


def page(scale: Scale) -> Outcome:
    """What a browser fetches before its first frame: the page, and the compressed copy of each file that it loads."""
    site = REPOSITORY / "build-web/site"
    if not site.exists():
        return Outcome(note="Not measured: run scripts/build-web first.")
    size = sum(file.stat().st_size for file in [site / "index.html", *site.glob("*.gz")])
    return Outcome([Line("Transferred before a browser's first frame", size / 1e6, "budget", 1.5, "MB", 1)])


ROWS: dict[str, Callable[[Scale], Outcome]] = {
    row.__name__.replace("_", "-"): row
    for row in (crowd, rooms, spread, idle, generate, generate_hard, generate_large, flood, household, join,
                restart, frame, page)
}
