"""The row in which a killed server starts again."""

import os
import shutil
import signal
import statistics
import time
from pathlib import Path

from processes import Fault, Figures, isosweep, load, returning_player, scratch_folder
from report import MIB, Line, Outcome
from scale import Scale


def copy_files(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for file in filter(Path.is_file, source.iterdir()):
        with open(shutil.copy(file, target)) as copy:
            # Or the server's first sync would pay for this copy.
            os.fsync(copy)


def play_half(folder: Path, side: int, pause: int) -> Figures:
    """Leaves what SIGKILL would: in `busy` straight after the play, and in `stored` after a pause."""
    with isosweep(folder / "stored") as server:
        played = load(server, "half", side=side)
        os.kill(server.pid, signal.SIGSTOP)
        os.waitpid(server.pid, os.WUNTRACED)
        copy_files(folder / "stored", folder / "busy")
        os.kill(server.pid, signal.SIGCONT)
        time.sleep(pause)
    return played


def restart_once(killed: Path, side: int, played: Figures) -> tuple[float, float]:
    """Milliseconds from the launch on what SIGKILL left until a player sees the board, and those of the join alone."""
    with scratch_folder() as data, returning_player(side) as join:
        copy_files(killed, data)
        launched = time.monotonic()
        with isosweep(data) as server:
            returned = join(server)
    if returned["revealed"] != played["revealed"]:
        raise Fault(f"{played['revealed']:.0f} tiles were open before the kill, and {returned['revealed']:.0f} after")
    return 1000 * (returned["monotonic_seconds"] - launched), returned["join_ms"]


def restart(scale: Scale) -> Outcome:
    with scratch_folder() as large_data, scratch_folder() as small_data:
        large_game = play_half(large_data, scale.side, scale.seconds_before_kill)
        small_game = play_half(small_data, 512, scale.seconds_before_kill)
        size = (large_data / "stored/isosweep.db").stat().st_size

        def medians(state: str) -> list[float]:
            rounds = [restart_once(large_data / state, scale.side, large_game)
                      + restart_once(small_data / state, 512, small_game) for _ in range(scale.restarts)]
            return [statistics.median(column) for column in zip(*rounds)]

        large, large_join, small, small_join = medians("stored")
        large_busy, _, small_busy, _ = medians("busy")
    work = f"Restart until a player is back on a half-played {scale.board} board"
    return Outcome([Line(work, large, "512x512", small, "ms", 2),
                    Line(f"{work}, after a kill in a burst of saving", large_busy, "512x512", small_busy, "ms", 2),
                    Line(f"First join to a sleeping, half-played {scale.board} room",
                         large_join, "512x512", small_join, "ms", 5)],
                   f"The game had {large_game['share']:.0%} of its safe tiles open, in a database of "
                   f"{size / MIB:.0f} MiB.")
