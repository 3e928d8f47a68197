"""Lanterns on the wire, and with bots."""

import json
from pathlib import Path

import pytest

from game.test_bots import bots, finish
from harness.programs import run
from harness.schema import Json
from harness.server import Server

pytestmark = pytest.mark.on_both_engines

# The first click at 0,0 opens a column of zeros, and beside it the numbers 1, 2, 2 and 1.
LANTERNS: Json = {"mode": "lanterns", "layout": ["...*.", "..*..", "..*.*", "....."]}


def edge(rows: list[str]) -> str:
    return "".join(row[1] for row in rows)


def test_holders_and_asks_survive_a_kill(server: Server) -> None:
    ada = server.join("Ada", "den", create=LANTERNS)
    bo = server.join("Bo", "den")
    ada.request("reveal", x=0, y=0)
    ada.request("show", x=1, y=0)
    bo.request("ask", x=1, y=2)
    assert bo.refusal("chord", x=1, y=2).code == bo.refusal("show", x=1, y=2).code == "not_allowed"
    server.kill()
    server.start()
    ada, bo = (server.join(name, "den", token=old.token) for name, old in (("Ada", ada), ("Bo", bo)))
    for player in ada, bo:
        player.sync()
    assert (edge(ada.rows()), edge(bo.rows())) == ("1b2b", "12a1")
    assert (bo.game["shown"], bo.game["asks"]) == (1, [[bo.id, 1, 2]])


def test_bots_clear_a_hard_board_together_and_its_review_goes_by_what_each_saw(server: Server, tmp_path: Path) -> None:
    ada = server.join("Ada", "den", create={"mode": "lanterns", "width": 16, "height": 16, "mines": 40, "lives": 1,
                                            "logic": "hard"})
    watcher = server.join("Wu", "den", spectator=True)
    ada.leave()
    with bots(server.url("den"), "--count", "3", "--games", "1", "--first-click", "--pace", "200") as process:
        finish(process)
    watcher.until_phase("won")
    assert watcher.result and watcher.result["team_size"] == 3
    assert all(score["revealed"] + score["flags"] > 0 for score in watcher.result["scores"])

    (tmp_path / "game.isoreplay").write_bytes(watcher.replay())
    moves = json.loads(run("isosweep-cli", "review", str(tmp_path / "game.isoreplay")).stdout)["moves"]
    assert [move["action"] for move in moves].count("sit") == 3
    verdicts = [move["verdict"] for move in moves if "verdict" in move]
    assert set(verdicts[1:]) == {"proved"}


def test_a_bot_joins_the_team_that_it_is_given(server: Server) -> None:
    ada = server.join("Ada", "track", create={"mode": "race"})
    with bots(server.url("track"), "--team", "3"):
        ada.until(lambda: [row["team"] for row in ada.standings] == [3], "the bot's team")
