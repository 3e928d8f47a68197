"""The row in which a server knows very many people."""

import contextlib
import datetime
import hashlib
import random
import sqlite3
import statistics
import time
from pathlib import Path

from processes import isosweep, load, scratch_folder
from report import Line, Outcome
from scale import Scale

FEW = 100
MOST_ENTRIES_A_DAY = 1000


def fill(data: Path, people: int, days: int) -> None:
    """Each has played in `main`, under a name of their own. The first of them have an entry for every day."""
    with isosweep(data):
        pass
    now = int(1000 * time.time())
    everyone = range(1, people + 1)
    chance = random.Random(people)
    today = datetime.datetime.now(datetime.timezone.utc)
    dates = [int(f"{today - datetime.timedelta(days=ago):%Y%m%d}") for ago in reversed(range(days))]

    def digest(secret: str) -> str:
        return hashlib.sha256(secret.encode()).hexdigest()

    with contextlib.closing(sqlite3.connect(data / "isosweep.db")) as database, database:
        database.executemany("INSERT INTO people (id, name, seen_at, played) VALUES (?, ?, ?, 1)",
                             ((each, f"Player {each}", now) for each in everyone))
        database.executemany("INSERT INTO devices VALUES (?1, ?1, ?2, '', ?3, 1)",
                             ((each, digest(str(each)), now) for each in everyone))
        database.execute("INSERT INTO players (room, id, person, name, address, seen_at, first_moved_at, admitted) "
                         "SELECT 1, id, id, name, '192.0.2.1', seen_at, 1, 1 FROM people")
        database.execute("INSERT INTO names SELECT id, 1, lower(name), id FROM people")
        database.execute("UPDATE rooms SET last_player = ?", [people])
        database.executemany("INSERT INTO tokens VALUES (1, ?2, ?1, ?1)",
                             ((each, digest(digest(f"{each}/1"))) for each in everyone))
        database.executemany("INSERT INTO daily (day, person, game, player, named, state, elapsed_ms, team_size) "
                             "VALUES (?, ?, 0, 0, 1, 1, ?, 1)",
                             ((date, each, chance.randrange(30_000, 900_000))
                              for date in dates for each in everyone[:MOST_ENTRIES_A_DAY]))


def people(scale: Scale) -> Outcome:
    with scratch_folder() as large_data, scratch_folder() as small_data:
        fill(large_data, scale.people, scale.days)
        fill(small_data, FEW, scale.days)
        with isosweep(large_data) as large, isosweep(small_data) as small:
            turns = [[load(server, "people", players=min(count, MOST_ENTRIES_A_DAY), rounds=scale.rounds)
                      for server, count in [(large, scale.people), (small, FEW)]] for _ in range(scale.turns)]
    outcome = Outcome()
    for work, figure in [("A known person's join", "return_ms"), ("A newcomer's join", "arrival_ms"),
                         ("A day's table", "table_ms")]:
        ours, theirs = (statistics.median(turn[side][figure] for turn in turns) for side in (0, 1))
        outcome.lines.append(Line(f"{work}, with {scale.people:,} people and {scale.days} days of tables", ours,
                                  f"{FEW} people", theirs, "ms", 1.5))
    return outcome
