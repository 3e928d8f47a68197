"""The rows in which many players keep to a schedule, beside the relay or the tick."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from processes import Figures, isosweep, load, relay
from report import MIB, Line, Outcome, number
from scale import Scale

CROWD_TICK_MS = 33  # in a room of more than 128 players
MOVE_INTERVAL_MS = 500
LEAST_CURSOR_SHARE = 0.99

Measure = Callable[[Figures], float]


def cores(figures: Figures) -> float:
    return figures["server_cpu_seconds"] / figures["seconds"]


def microseconds_per_event(figures: Figures) -> float:
    return 1e6 * figures["server_cpu_seconds"] / max(1, figures["moves_delivered"] + figures["cursors_delivered"])


def teammate_p99_ms(figures: Figures) -> float:
    return figures["teammate_p99_ms"]


def delivered_in_full(figures: Figures) -> bool:
    """A lost move is a fault, so what is left to check is that the server kept up."""
    return figures["cursor_share"] >= LEAST_CURSOR_SHARE and teammate_p99_ms(figures) < MOVE_INTERVAL_MS


def generator(figures: Figures) -> str:
    verdict = ", and **was itself the bottleneck**" if figures["generator_was_bottleneck"] else ""
    return f"the generator used {number(figures['generator_cpu_share'])} cores and was " \
           f"{number(figures['generator_late_p99_ms'])} ms late at p99{verdict}"


@dataclass(frozen=True)
class Comparison:
    """The same moves and cursor changes, through Isosweep and through the relay."""

    players: int  # in all rooms
    ours: Figures
    theirs: Figures

    def line(self, work: str, measure: Measure, unit: str, target: float) -> Line:
        return Line(work, measure(self.ours), "relay", measure(self.theirs), unit, target,
                    fair=delivered_in_full(self.ours) and delivered_in_full(self.theirs))

    def note(self) -> str:
        sides = [f"{name} delivered every move and {figures['cursor_share']:.1%} of the cursor changes, in "
                 f"{figures['messages'] / figures['seconds'] / self.players:.0f} updates a second to each player, on "
                 f"{number(cores(figures))} cores and {figures['memory_bytes'] / MIB:.0f} MiB; {generator(figures)}."
                 for name, figures in [("Isosweep", self.ours), ("The relay", self.theirs)]]
        return f"{self.ours['chords_sent'] / self.ours['moves_sent']:.0%} of the moves were chords. {' '.join(sides)}"


def compare(scale: Scale, rooms: int, players: int) -> Comparison:
    options = {"rooms": rooms, "players": players, "warm_up": scale.warm_up, "seconds": scale.turn_seconds}
    with isosweep() as server:
        ours = load(server, "together", **options)
    with relay() as server:
        theirs = load(server, "together", **options)
    return Comparison(rooms * players, ours, theirs)


class Turns:
    """A shared machine's speed drifts, so the two sides take turns, and each line is the turn of median ratio."""

    def __init__(self, scale: Scale, rooms: int, players: int, work: str) -> None:
        self.work = work
        self.turns = [compare(scale, rooms, players) for _ in range(scale.turns)]

    def by_ratio(self, measure: Measure) -> list[Comparison]:
        return sorted(self.turns, key=lambda turn: turn.line("", measure, "", 1).ratio())

    def line(self, what: str, measure: Measure, unit: str, target: float) -> Line:
        lines = [turn.line(f"{self.work}: {what}", measure, unit, target) for turn in self.by_ratio(measure)]
        return replace(lines[len(lines) // 2], fair=all(line.fair for line in lines))

    def cpu_line(self) -> Line:
        return self.line("CPU per delivered event", microseconds_per_event, "µs", 0.8)

    def bytes_line(self, target: float) -> Line:
        players = self.turns[0].players
        return self.line("bytes to each player", lambda figures: figures["bytes"] / figures["seconds"] / players / 1000,
                         "kB/s", target)

    def note(self) -> str:
        turns = self.by_ratio(microseconds_per_event)
        ratios = [number(turn.line("", microseconds_per_event, "", 1).ratio()) for turn in turns]
        return f"The turns' CPU ratios ran from {ratios[0]} to {ratios[-1]}. {turns[len(turns) // 2].note()}"


def crowd(scale: Scale) -> Outcome:
    turns = Turns(scale, 1, scale.crowd, f"{scale.crowd} players in one room, all in view")
    return Outcome([turns.cpu_line(), turns.bytes_line(0.5)], turns.note())


def rooms(scale: Scale) -> Outcome:
    turns = Turns(scale, scale.rooms_of_eight, 8, f"{scale.rooms_of_eight} rooms of 8")
    return Outcome([turns.cpu_line(), turns.line("p99 from move to teammate", teammate_p99_ms, "ms", 2),
                    turns.bytes_line(1)], turns.note())


def spread(scale: Scale) -> Outcome:
    with isosweep() as server:
        ours = load(server, "apart", players=scale.spread, side=scale.side, warm_up=scale.warm_up,
                    seconds=scale.seconds)
    return Outcome([Line(f"{scale.spread:,} players spread over {scale.board}: p99 from move to acknowledgement",
                         ours["ack_p99_ms"], "tick", CROWD_TICK_MS, "ms", 3)],
                   f"Nobody was dropped, and the median was {number(ours['ack_p50_ms'])} ms. Isosweep sent each player "
                   f"{number(ours['bytes'] / ours['seconds'] / scale.spread / 1000)} kB/s, on {number(cores(ours))} "
                   f"cores and {ours['memory_bytes'] / MIB:.0f} MiB; {generator(ours)}.")
