"""The rules of the game, as players of a real server see them."""

import json
import random
import time

import pytest

from harness.boards import WALL, WALL_OPENED, number, random_layout, tiles, win_wall
from harness.player import Player
from harness.schema import Json
from harness.server import Server

pytestmark = pytest.mark.on_both_engines


def test_main_starts_as_an_intermediate_board(server: Server) -> None:
    ada = server.join("Ada")
    expected = {"width": 16, "height": 16, "mines": 40, "lives": 3, "no_guess": True, "phase": "ready", "revealed": 0}
    assert expected.items() <= ada.game.items()
    assert ada.room["host"] == ada.id


def test_two_players_win_together_and_each_gets_their_share(server: Server) -> None:
    ada = server.join("Ada", "pair", create={"layout": WALL})
    bo = server.join("보라", "pair")
    ada.request("reveal", x=0, y=0)
    assert ada.rows() == WALL_OPENED
    bo.request("flag", x=2, y=0, on=True)
    bo.request("reveal", x=2, y=2)
    bo.request("reveal", x=4, y=0)
    for player in ada, bo:
        player.until(lambda: player.result, "the result")
        assert player.rows() == ["02F20", "03F30", "02*20"]
        assert player.owners == {(2, 0): bo.id, (2, 2): bo.id}
        assert player.result is not None
        assert {"won": True, "bbbv": 2, "revealed": 12, "team_size": 2}.items() <= player.result.items()
        shares = {score["name"]: (score["revealed"], score["right_flags"], score["mines_hit"])
                  for score in player.result["scores"]}
        assert shares == {"Ada": (6, 0, 0), "보라": (6, 1, 1)}
    late = server.join("Cy", "pair")
    late.until(lambda: late.result == ada.result, "the result to reach a late joiner")


@pytest.mark.parametrize("mines, first_cell", [(10, "0"), (72, "0"), (73, None), (80, "8")])
def test_the_first_reveal_is_safe_and_a_zero_where_there_is_room(server: Server, mines: int,
                                                                 first_cell: str | None) -> None:
    ada = server.join("Ada", "dense", create={"width": 9, "height": 9, "mines": mines})
    ada.request("reveal", x=4, y=4)
    assert ada.game["mines_hit"] == 0 and ada.game["mines"] == mines
    assert ada.cell(4, 4) in (first_cell or "12345678")


def test_a_reveal_that_races_the_opening_is_ignored(server: Server) -> None:
    ada = server.join("Ada", "race", create={"width": 30, "height": 30, "mines": 800, "no_guess": False})
    bo = server.join("Bo", "race")
    for _ in range(10):
        began = time.monotonic()
        ada.request("reveal", x=1, y=1)
        bo.request("reveal", x=20, y=20)
        # Only a round that this machine ran within the half second shows anything.
        if time.monotonic() - began < 0.45:
            break
        ada.request("new_game", settings={"width": 30, "height": 30, "mines": 800, "no_guess": False})
    assert bo.cell(1, 1) == "0" and bo.cell(20, 20) == "#" and bo.game["mines_hit"] == 0
    time.sleep(0.6)
    bo.request("reveal", x=20, y=20)
    assert bo.cell(20, 20) != "#"


def test_a_flag_protects_its_tile_and_is_set_not_toggled(server: Server) -> None:
    ada = server.join("Ada", "flags", create={"layout": WALL})
    bo = server.join("Bo", "flags")
    ada.request("reveal", x=0, y=0)
    ada.request("flag", x=2, y=1, on=True)
    bo.request("flag", x=2, y=1, on=True)
    bo.request("reveal", x=2, y=1)
    assert (bo.cell(2, 1), bo.game["flags"], bo.game["mines_hit"], bo.owners) == ("F", 1, 0, {(2, 1): ada.id})
    bo.request("flag", x=2, y=1, on=False)
    assert bo.rows() == WALL_OPENED and bo.game["flags"] == 0


def test_a_flood_clears_a_flag_on_a_safe_tile_for_everyone(server: Server) -> None:
    ada = server.join("Ada", "drift", create={"layout": WALL})
    bo = server.join("Bo", "drift")
    bo.request("flag", x=0, y=2, on=True)
    ada.request("reveal", x=0, y=0)
    for player in ada, bo:
        player.until_rows(WALL_OPENED)
        assert player.game["flags"] == 0
        player.until(lambda: ada.id in player.scores and player.scores[ada.id]["revealed"] == 6, "the scores")
        assert player.scores[bo.id]["flags"] == 0


def test_a_chord_beside_a_wrong_flag_loses_and_shows_why(server: Server) -> None:
    ada = server.join("Ada", "chord", create={"layout": ["*...*", "....."], "lives": 1})
    ada.request("reveal", x=1, y=1)
    ada.request("chord", x=1, y=1)
    assert ada.game["revealed"] == 1
    ada.request("flag", x=0, y=1, on=True)
    ada.request("chord", x=1, y=1)
    assert ada.game["phase"] == "lost"
    assert (ada.cell(0, 0), ada.cell(0, 1), ada.cell(4, 0)) == ("*", "x", "m")


@pytest.mark.parametrize("lives, phases", [(1, ["lost"]), (2, ["playing", "lost"]), (0, ["playing"] * 3)])
def test_lives_are_shared(server: Server, lives: int, phases: list[str]) -> None:
    server.join("Host", "lives", create={"layout": WALL, "lives": lives})
    for y, phase in enumerate(phases):
        player = server.join(f"Player {y}", "lives")
        player.request("reveal", x=2, y=y)
        assert (player.game["phase"], player.game["mines_hit"]) == (phase, y + 1)


def test_ten_players_all_see_who_hit_a_mine_and_where(server: Server) -> None:
    team = [server.join("Host", "ten", create={"layout": WALL})]
    team += [server.join(f"Player {index}", "ten") for index in range(9)]
    team[7].request("reveal", x=2, y=1)
    for player in team:
        player.event("mine_hit", player=team[7].id, x=2, y=1)


def test_whoever_hits_a_mine_is_frozen_and_then_thaws(server: Server) -> None:
    ada = server.join("Ada", "ice", create={"layout": WALL, "lives": 0, "freeze_seconds": 60})
    bo = server.join("Bo", "ice")
    bo.request("reveal", x=2, y=0)
    assert bo.event("mine_hit")["frozen_ms"] == 60_000
    assert bo.refusal("reveal", x=0, y=0).code == "frozen"
    bo = server.join("Bo", "ice", token=bo.token)
    assert bo.refusal("flag", x=0, y=0, on=True).code == "frozen"

    ada.request("configure", freeze_seconds=1)
    ada.request("new_game", settings={"layout": WALL, "lives": 0})
    bo.request("reveal", x=2, y=1)
    time.sleep(1.1)
    win_wall(bo)


def test_the_server_keeps_the_clock(server: Server) -> None:
    ada = server.join("Ada", "clock", create={"layout": WALL})
    time.sleep(0.3)
    before = time.monotonic()
    ada.request("reveal", x=0, y=0)
    time.sleep(0.3)
    assert server.join("Bo", "clock").game["elapsed_ms"] >= 250
    ada.request("reveal", x=4, y=0)
    assert 250 <= ada.game["elapsed_ms"] <= (time.monotonic() - before) * 1000 + 50
    time.sleep(0.1)
    assert server.join("Cy", "clock").game["elapsed_ms"] == ada.game["elapsed_ms"]


def test_the_clock_stands_while_only_spectators_are_present(server: Server) -> None:
    ada = server.join("Ada", "pause", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    watcher = server.join("Watcher", "pause", spectator=True)
    ada.leave()
    watcher.until(lambda: watcher.game["paused"], "the pause")
    stopped_at = watcher.game["elapsed_ms"]
    server.restart()
    later = server.join("Watcher", "pause", spectator=True)
    assert later.game["paused"] and later.game["elapsed_ms"] == stopped_at
    server.join("Ada", "pause", token=ada.token)
    later.until(lambda: not later.game["paused"], "the clock to run")


def test_a_move_sent_again_after_a_kill_happens_once(server: Server) -> None:
    ada = server.join("Ada", "again", create={"layout": WALL})
    assert "seq" in ada.welcome["server"]["features"] and ada.welcome["seq"] == 0
    ada.request("flag", x=2, y=0, on=True, seq=1)
    server.join("Bo", "again").request("flag", x=2, y=0, on=False, seq=1)
    server.kill()
    server.start()
    back = server.join("Ada", "again", token=ada.token)
    back.request("flag", x=2, y=0, on=True, seq=1)
    back.request("flag", x=2, y=1, on=True, seq=2)
    assert back.welcome["seq"] == 1 and tiles(back.rows(), "F") == [(2, 1)]


def test_a_layout_may_open_at_its_start(server: Server) -> None:
    ada = server.join("Ada", "start", create={"layout": WALL, "start": [0, 1]})
    ada.until_rows(WALL_OPENED)
    assert ada.game["start"] == [0, 1] and not ada.game["no_guess"]


@pytest.mark.parametrize("width, height", [(1, 1), (1, 300), (300, 1), (65, 129)])
def test_a_board_without_mines_is_won_by_one_reveal(server: Server, width: int, height: int) -> None:
    ada = server.join("Ada", "empty", create={"width": width, "height": height, "mines": 0, "no_guess": False})
    ada.request("reveal", x=width - 1, y=height - 1)
    ada.until_phase("won")
    ada.until_rows(["0" * width] * height)


@pytest.mark.threaded
def test_replicas_agree_after_interleaved_moves(server: Server) -> None:
    chance = random.Random(1)
    layout = random_layout(chance, 100, 70, 0.14)
    team = [server.join("Host", "mix", create={"layout": layout, "lives": 0})]
    team += [server.join(f"Player {index}", "mix") for index in range(3)]
    for _ in range(600):
        kind = chance.choice(["reveal", "reveal", "flag", "chord"])
        extra = {"on": chance.random() < 0.7} if kind == "flag" else {}
        chance.choice(team).ask(kind, x=chance.randrange(100), y=chance.randrange(70), **extra)
    for player in team:
        player.sync()
    late = server.join("Late", "mix")
    rows = late.rows()
    for player in team:
        player.until_rows(rows)
        assert all(player.game[count] == late.game[count] for count in ("revealed", "flags", "mines_hit"))
        assert not player.errors
    assert all(rows[y][x] == number(layout, x, y) for x, y in tiles(rows, "012345678"))
    counts = [len(tiles(rows, symbols)) for symbols in ("012345678", "F", "*")]
    assert min(counts) > 0 and counts == [late.game["revealed"], late.game["flags"], late.game["mines_hit"]]


def facts(player: Player) -> set[str]:
    """Everything that was sent, but for secrets, times and how it was split into messages."""
    def steady(value: Json) -> Json:
        unsteady = "token", "profile", "person", "record_base", "elapsed_ms", "time", "name", "url", "landscape"
        return {key: field for key, field in value.items() if key not in unsteady}

    messages = json.loads(json.dumps(player.received), object_hook=steady)
    return {json.dumps([key, item]) for message in messages for key, part in message.items() if key != "scores"
            for item in (part if isinstance(part, list) else [part])}


def test_nothing_sent_depends_on_what_is_covered(server: Server) -> None:
    seen = []
    for room, hidden in ("one", ["*..*", "....", "...."]), ("two", ["....", "..**", "...."]):
        layout = [row[:3] + "*" + rest for row, rest in zip(WALL, hidden)]
        ada = server.join("Ada", room, create={"layout": layout})
        ada.request("reveal", x=0, y=0)
        ada.request("flag", x=4, y=0, on=True)
        ada.until(lambda: ada.id in ada.scores and ada.scores[ada.id]["flags"] == 1, "the scores")
        assert ada.refusal("replay").code == "not_allowed"
        seen.append((facts(ada), ada.scores))
    assert seen[0] == seen[1]
