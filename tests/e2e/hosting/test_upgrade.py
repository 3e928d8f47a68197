"""Every version opens the databases of earlier ones whole.

databases/NAME.db was written by a server with that schema, and once released is never regenerated.
NAME.json is what a player was shown in each of its rooms.
"""

import json
import shutil
from pathlib import Path

import pytest

from harness.boards import win_by_force
from harness.player import Player, Refused
from harness.schema import Json
from harness.server import Server, Servers

DATABASES = Path(__file__).parents[1] / "databases"
# The game object's fields for modes and levels, as they are in a game that has neither.
CLASSIC = {"mode": "classic", "logic": "normal", "daily_date": 0, "sectors": 0, "sectors_cleared": 0, "race": "none",
           "team": 0, "countdown_ms": 0, "landscape": 0, "landings_left": 0, "shields": 0, "shown": 0, "asks": []}


def state(player: Player) -> Json:
    player.sync()
    game = {field: value for field, value in player.game.items()
            if field not in ("elapsed_ms", "begun_by") and (field, value) not in CLASSIC.items()}
    return {"player": player.id, "room": player.room, "game": game, "rows": player.rows(),
            "owners": [[owner, *tile] for tile, owner in sorted(player.owners.items())],
            "scores": list(player.scores.values()), "result": player.result}


def without(fields: set[str], value: Json) -> Json:
    trimmed: Json = json.loads(json.dumps(value), object_hook=lambda node: {
        field: part for field, part in node.items() if field not in fields})
    return trimmed


def open_saved(servers: Servers, folder: Path, name: str) -> tuple[Server, dict[str, Player], Json]:
    shutil.copyfile(DATABASES / f"{name}.db", folder / "isosweep.db")
    saved = json.loads((DATABASES / f"{name}.json").read_text())
    server = servers.start("--no-rate-limits", "--keep-games-days", "100000", "--keep-rooms-days", "100000",
                           data=folder)
    return server, {room: server.join("Ada", room, token=token) for room, token in saved["tokens"].items()}, saved


def test_version_1(servers: Servers, tmp_path: Path) -> None:
    server, players, saved = open_saved(servers, tmp_path, "version-1")
    newer = {"paused", "color", "owner", "practice", "set_aside"}
    assert {room: without(newer, state(player)) for room, player in players.items()} == saved["rooms"]
    assert [score["color"] for score in players["private"].scores.values()] == [1, 0]
    assert set(server.rooms()) == {"main", "won", "lost"}

    server.join("Cy", "private", password="sesame")
    with pytest.raises(Refused, match="^wrong_password"):
        server.join("Eve", "private", password="barley")
    with pytest.raises(Refused, match="^banned"):
        server.join("Eve", "private", source="127.0.0.2", password="sesame")
    assert players["won"].replay(game=1) != players["won"].replay(game=2)

    # The covered tiles, too, are as they were.
    result = win_by_force(players["private"])
    assert players["private"].rows() == saved["private_when_cleared"] and result["won"]
    assert players["private"].replay()


def test_version_2(servers: Servers, tmp_path: Path) -> None:
    _, players, saved = open_saved(servers, tmp_path, "version-2")
    assert {room: state(player) for room, player in players.items()} == saved["rooms"]
    welcome = players["frozen"].welcome
    assert welcome["seq"] == 41 and 0 < welcome["frozen_ms"] <= 60_000
    assert welcome["game"]["elapsed_ms"] >= saved["frozen_elapsed_ms"]
    assert players["won"].replay()
    assert [(row["names"], row["place"], row["wins"]) for row in players["race"].standings] == [
        ("Bo", 1, 1), ("Ada", 0, 0)]


def test_version_2_as_a_crash_left_it(servers: Servers, tmp_path: Path) -> None:
    """The small game's last steps are only in its log. The large one has summaries, of which one is stale."""
    server, players, saved = open_saved(servers, tmp_path, "version-2-crashed")
    assert {room: [player.game[count] for count in ("revealed", "flags", "mines_hit")]
            for room, player in players.items()} == saved["counts"]
    assert players["small"].rows() == saved["small"] and players["small"].welcome["seq"] == 77
    assert [players["large"].rows()[y][40:42] for y in (128, 130, 448)] == ["F#", "#F", "F#"]
    assert "read whole" not in server.log()


def test_version_3_as_a_crash_left_it(servers: Servers, tmp_path: Path) -> None:
    """The race's last moves are only in its log. Bo had played at the address where Eve was banned and Cy muted."""
    server, players, saved = open_saved(servers, tmp_path, "version-3")
    assert {room: state(player) for room, player in players.items()} == saved["rooms"]
    server.join("Bo", "club", "127.0.0.2", token=saved["bo"]).request("chat", text="Still here")
    assert server.join("Cy", "club", "127.0.0.2", token=saved["cy"]).refusal("chat", text="Boo").code == "not_allowed"
    assert server.turns_away("Eve", "club", "127.0.0.2") == "banned"


def test_version_4(servers: Servers, tmp_path: Path) -> None:
    """Ada has two devices, a win and a daily entry. Her room is for the invited, and Eve is banned from it."""
    server, players, saved = open_saved(servers, tmp_path, "version-4")
    assert {room: state(player) for room, player in players.items()} == saved["rooms"]
    ada = server.person(profile=saved["phone"])
    assert [device["label"] for device in ada.request("devices")["devices"]] == ["Laptop", "Phone"]
    assert [without({"landscape"}, result) for result in ada.request("results")["results"]] == saved["results"]
    assert ada.request("daily_table", date=saved["daily"]["date"])["daily"] == saved["daily"]
    assert server.turns_away("Cy", "club") == "not_allowed"
    assert server.turns_away("Eve", "club", "127.0.0.3", profile=saved["eve"]) == "banned"
    assert server.join("Ada", "club", invitation=saved["invitation"]).players[3]["name"] == "Ada 2"


def test_version_5_as_a_crash_left_it(servers: Servers, tmp_path: Path) -> None:
    """An island with two sites reached, a monument, a goal, and a pin that is only in the log."""
    _, players, saved = open_saved(servers, tmp_path, "version-5")
    ada = players["isle"]
    assert state(ada) == saved["rooms"]["isle"]
    assert [list(ada.sites.values()), list(ada.villages.values()), ada.pins, ada.welcome["place"]] == saved["island"]


def test_version_6_as_a_crash_left_it(servers: Servers, tmp_path: Path) -> None:
    """Lanterns with a number shown and an ask that is only in the log, and a series with a player who is ready."""
    _, players, saved = open_saved(servers, tmp_path, "version-6")
    assert {room: state(player) for room, player in players.items()} == saved["rooms"]
    racer = players["track"]
    assert racer.players[racer.id]["ready"] and [row.get("points") for row in racer.standings] == [5]
