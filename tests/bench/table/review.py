"""The row in which Expert games are reviewed."""

import json
import random
import statistics
from collections.abc import Iterator

from processes import cpu_seconds, program, run, scratch_folder
from report import Line, Outcome, number
from scale import Scale

WIDTH, HEIGHT, MINES, START = 30, 16, 99, (15, 8)
Tile = tuple[int, int]


def around(tile: Tile) -> set[Tile]:
    return {(x, y) for x in range(max(tile[0] - 1, 0), min(tile[0] + 2, WIDTH))
            for y in range(max(tile[1] - 1, 0), min(tile[1] + 2, HEIGHT))} - {tile}


def lucky_commands(mines: set[Tile], chance: random.Random) -> Iterator[str]:
    """Takes the frontier in a random order and is never wrong, so that many moves need the whole solver."""
    done: set[Tile] = set()
    frontier = {START}

    def open_tile(tile: Tile) -> None:
        done.add(tile)
        frontier.update(around(tile))
        for other in around(tile) if not around(tile) & mines else ():
            if other not in done:
                open_tile(other)

    while frontier - done and len(done - mines) < WIDTH * HEIGHT - MINES:
        tile = chance.choice(sorted(frontier - done))
        yield f"{'flag' if tile in mines else 'reveal'} 1 {tile[0]} {tile[1]}"
        if tile in mines:
            done.add(tile)
        else:
            open_tile(tile)


def expert_replay(seed: int) -> str:
    rows = run([program("isosweep-cli"), "generate", "--width", str(WIDTH), "--height", str(HEIGHT), "--mines",
                str(MINES), "--start", f"{START[0]},{START[1]}", "--no-guess", "--seed", str(seed)]).split()
    mines = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "*"}
    bitmap = f"{int(''.join(rows).replace('*', '1').replace('.', '0'), 2):0{WIDTH * HEIGHT // 4}x}"
    steps = [f"step {500 * index} 0\n{command}\n"
             for index, command in enumerate(lucky_commands(mines, random.Random(seed)))]
    return (f"isosweep-replay 2\nboard {WIDTH} {HEIGHT} {MINES}\nrules 1 1 0 0 1 0\nmines {bitmap[:96]}\n"
            f"mines {bitmap[96:]}\nplayer 1 human Lucky\n{''.join(steps)}"
            f"end won {500 * (len(steps) - 1)} {WIDTH * HEIGHT - MINES} 0\n")


def review(scale: Scale) -> Outcome:
    milliseconds, verdicts = [], []
    with scratch_folder() as folder:
        command = [program("isosweep-cli"), "review", str(folder / "game.isoreplay")]
        for seed in range(max(1, round(50 * scale.boards))):
            (folder / "game.isoreplay").write_text(expert_replay(seed))
            verdicts += [move["verdict"] for move in json.loads(run(command))["moves"] if "verdict" in move]
            milliseconds.append(1000 * statistics.median(cpu_seconds(command) for _ in range(3)))
    return Outcome([Line(f"Reviewing an Expert game: CPU, the most of {len(milliseconds)}", max(milliseconds),
                         "budget", 50, "ms", 1)],
                   f"The median was {number(statistics.median(milliseconds))} ms. Of {len(verdicts):,} verdicts, "
                   f"{verdicts.count('proved'):,} were proved and {verdicts.count('unknown'):,} unknown.")
