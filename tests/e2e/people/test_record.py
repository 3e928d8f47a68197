"""Results, the list of one's rooms, and the table of each day."""

import base64
import re

import pytest

from harness.boards import WALL, tiles, win_wall
from harness.peeking import layout_of
from harness.person import Person
from harness.player import Player
from harness.schema import Json
from harness.server import Server, Servers

pytestmark = [pytest.mark.threaded, pytest.mark.on_both_engines]


def test_a_game_that_ends_while_one_is_away_is_among_ones_results(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": WALL, "listed": False})
    bo, watcher = server.join("Bo", "den"), server.join("Cy", "den")
    ada.request("reveal", x=0, y=0)
    ada.leave()
    bo.event("left", player=ada.id)
    bo.sync()
    away = server.person(ada)
    (room,) = away.request("rooms")["rooms"]
    assert (room["name"], room["players"], room.get("news")) == ("den", 2, None)

    bo.request("reveal", x=4, y=0)
    replay = bo.replay().decode()
    bo.request("new_game", settings={})
    server.kill()
    server.start()
    away = server.person(ada)
    assert away.request("rooms")["rooms"][0]["news"]
    (result,) = away.request("results")["results"]
    assert result["record"] == ada.welcome["record_base"] + 1
    assert [result[field] for field in ("room", "won", "away", "team_size", "revealed")] == ["den", True, True, 2, 12]
    assert away.replay("result_replay", number=result["number"]) == replay
    assert away.request("results", after=result["number"])["results"] == []
    assert "away" not in server.person(bo).request("results")["results"][0]
    assert server.person(watcher).request("results")["results"] == []
    assert server.person(watcher).refusal("result_replay", number=result["number"]).code == "no_such_game"
    assert server.person().refusal("results").reason == "needs_profile"

    server.admin("close", "den")
    assert "replay" not in away.request("results")["results"][0] and away.request("rooms")["rooms"] == []


def test_each_racer_gets_their_own_teams_result(server: Server) -> None:
    ada = server.join("Ada", "race", create={"mode": "race", "layout": WALL, "start": [0, 0], "lives": 1})
    bo = server.join("Bo", "race")
    ada.request("start")
    for player, x in (ada, 2), (bo, 4):
        player.until_phase("playing")
        player.request("reveal", x=x, y=0)
    results = [server.person(player).request("results")["results"][0] for player in (ada, bo)]
    assert [(result["won"], result.get("place"), result["revealed"]) for result in results] == [
        (False, None, 6), (True, 1, 12)]


def begin_daily(server: Server, name: str, room: str, **fields: object) -> Player:
    player = server.join(name, room, create={"daily": True, **fields})
    player.until_phase("playing")
    return player


def clear_daily(server: Server, player: Player, hits: int = 0) -> None:
    layout = layout_of(server, player)
    for x, y in tiles(layout, "*")[:hits] + tiles(layout, "."):
        player.send("reveal", x=x, y=y)
    player.until_phase("won")


def table_for(person: Person, date: int) -> list[Json]:
    return list(person.request("daily_table", date=date)["daily"]["entries"])


def test_a_days_table_has_each_persons_first_try(server: Server) -> None:
    ada, bo, cy = (begin_daily(server, name, name.lower()) for name in ("Ada", "Bo", "Cy"))
    hidden = begin_daily(server, "Di", "di", listed=False)
    date = ada.game["daily_date"]
    clear_daily(server, ada, hits=2)
    clear_daily(server, hidden, hits=1)
    cy.request("hint", x=0, y=0)
    table = table_for(server.person(cy), date)
    assert [(row["place"], row["name"], row["mines_hit"], "replay" in row) for row in table] == [
        (1, "", 1, False), (2, "Ada", 2, False)]
    assert server.person(cy).refusal("daily_replay", entry=table[1]["id"]).reason == "daily_not_finished"

    clear_daily(server, bo)
    for player in ada, cy:
        player.request("new_game", settings={"daily": True})
        player.until(lambda: player.game["id"] == 2 and player.game["phase"] == "playing", "the second try")
        clear_daily(server, player)
    assert [(row["name"], row["mines_hit"]) for row in table_for(server.person(cy), date)] == [
        ("Bo", 0), ("", 1), ("Ada", 2)]
    assert "human Ada" in server.person(cy).replay("daily_replay", entry=table[1]["id"])
    assert "human Di" not in server.person(cy).replay("daily_replay", entry=table[0]["id"])

    server.person(hidden).request("name_daily", date=date)
    assert server.admin("remove-daily", str(table[1]["id"])).returncode == 0
    assert [row["name"] for row in server.table("daily")] == ["Bo", "Di"]
    post = base64.b64encode(ada.replay()).decode()
    assert server.person(ada).refusal("post_daily", replay=post).reason == "already_entered"


def test_a_posted_daily_is_checked_and_marked_as_local(servers: Servers) -> None:
    home, server = servers.start("--no-rate-limits"), servers.start("--no-rate-limits")
    played = begin_daily(home, "Private name", "daily")
    clear_daily(home, played, hits=1)
    date, replay = played.game["daily_date"], played.replay().decode()
    other_board = home.join("Ada", "wall", create={"layout": WALL})
    win_wall(other_board)
    ada = server.person(name="Ada", enrol=True)

    def post(file: str) -> dict[str, str]:
        return {"replay": base64.b64encode(file.encode()).decode()}

    last_move = replay.rindex("reveal")
    for forged, reason, words in [
            ("<html>", "bad_replay", "not an Isosweep replay"),
            (replay[:len(replay) // 2], "bad_replay", "Line"),
            (replay + "\n" * 65536, "bad_replay", "64 KiB"),
            (other_board.replay().decode(), "bad_replay", "not of a daily board"),
            (re.sub(r" 0 \d+\nmines", f" {date} {date}\nmines", other_board.replay().decode()), "bad_replay",
             "not that day's"),
            (replay.replace(str(date), "20260101"), "no_such_day", "20260101"),
            (re.sub(r"(end won \d+ \d+) 1", r"\1 0", replay), "bad_replay", "result"),
            (replay[:last_move] + replay[last_move:].replace("reveal 1 ", "reveal 0 ", 1), "bad_replay", "one person")]:
        refused = ada.refusal("post_daily", **post(forged))
        assert refused.reason == reason and words in refused.message
    assert ada.request("daily_table", date=date)["daily"] == {"date": date, "entries": []}

    ada.request("post_daily", **post(replay.replace("\n", "\r\n")))
    (entry,) = table_for(ada, date)
    assert [entry[field] for field in ("name", "won", "local", "yours", "mines_hit")] == ["Ada", True, True, True, 1]
    assert ada.replay("daily_replay", entry=entry["id"]) == replay.replace("Private name", "Ada")
    assert ada.refusal("post_daily", **post(replay)).reason == "already_entered"


def test_an_earlier_day_is_for_practice(server: Server) -> None:
    ada = begin_daily(server, "Ada", "den", date=20260105)
    assert (ada.game["daily_date"], ada.game["practice"]) == (20260105, True)
    clear_daily(server, ada)
    assert table_for(server.person(ada), 20260105) == []
    for date in 20251231, 20260230, 99991231:
        assert ada.refusal("new_game", settings={"daily": True, "date": date}).reason == "no_such_day"
    assert server.person().refusal("daily_table", date=20260230).reason == "no_such_day"
