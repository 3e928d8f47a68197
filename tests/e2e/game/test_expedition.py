"""Expeditions on a real server, and bots in both modes."""

import json
from pathlib import Path

import pytest

from harness.boards import neighbours, tiles
from harness.island import set_out
from harness.peeking import layout_of
from harness.programs import run
from harness.server import Server
from game.test_bots import FAST, bots, finish

pytestmark = pytest.mark.on_both_engines


def test_an_expedition_lands_by_itself_and_again_as_people_come(server: Server) -> None:
    ada = set_out(server, 128, 3200)
    assert (ada.game["mode"], ada.game["lives"], ada.game["sectors"]) == ("expedition", 0, 64)
    rows = ada.rows()
    x, y = next(tile for tile in tiles(rows, "#") if all(rows[j][i] == "#" for i, j in neighbours(rows, *tile)))
    assert ada.refusal("reveal", x=x, y=y).code == ada.refusal("flag", x=x, y=y, on=True).code == "out_of_reach"

    for pupil in [ada, server.join("Bo", "den"), server.join("Cy", "den")]:
        pupil.sync()
        rows, layout = pupil.rows(), layout_of(server, pupil)
        x, y = next((x, y) for x, y in tiles(rows, "#")
                    if layout[y][x] == "." and any(rows[j][i].isdigit() for i, j in neighbours(rows, x, y)))
        pupil.request("reveal", x=x, y=y)
    landing = ada.event("landing")
    ada.until(lambda: ada.cell(landing["x"], landing["y"]) == "0", "the second landing")


@pytest.mark.parametrize("side, mines", [(48, 300), pytest.param(256, 4500, marks=pytest.mark.heavy)])
def test_bots_finish_without_a_guess_through_a_kill(server: Server, tmp_path: Path, side: int, mines: int) -> None:
    ada = set_out(server, side, mines)
    count = 12 if side > 100 else 2
    with bots(server.url("den"), "--count", str(count), "--games", "1", *FAST) as process:
        assert process.stdout and all("joined" in process.stdout.readline() for _ in range(count))
        ada.until(lambda: any(event["player"] for event in ada.events_of("sector_cleared")), "a bot's sector")
        server.kill()
        server.start()
        ada = server.join("Ada", "den", token=ada.token)
        ada.request("overview", windows=[{"scale": 16, "x": 0, "y": 0, "width": 16, "height": 16}])
        # Each sector is a sign of life, so that a slow machine has all the time that it needs.
        while not ada.result:
            cleared = ada.game.get("sectors_cleared", 0)
            ada.until(lambda: ada.result or ada.game.get("sectors_cleared", 0) > cleared, "another sector")
        assert "Game 1 was won" in finish(process)
    sectors = (side // 16) ** 2
    assert (ada.game["mines_hit"], ada.game["sectors_cleared"]) == (0, sectors)
    assert len(ada.result["time_lapse"]["sectors"]) == sectors and ada.result["time_lapse"]["sectors"].isupper()
    replay = tmp_path / "island.isoreplay"
    replay.write_bytes(ada.replay())
    assert json.loads(run("isosweep-cli", "verify", replay).stdout) == {
        "won": True, "elapsed_ms": ada.result["elapsed_ms"], "revealed": side * side - mines, "mines_hit": 0}


def test_bots_wait_for_a_race_to_start_and_each_clear_its_own_board(server: Server) -> None:
    host = server.join("Ada", "den", spectator=True, create={"mode": "race", "width": 9, "height": 9, "mines": 10})
    with bots(server.url("den"), "--count", "2", "--games", "1", "--first-click", *FAST) as process:
        host.event("joined", name="Bot 2")
        host.request("start")
        host.until(lambda: host.game["race"] == "finished", "the race to end")
        assert "Game 1 was won" in finish(process)
    standings = [message["standings"] for message in host.received if "standings" in message][-1]
    assert [(team["phase"], team["mines_hit"]) for team in standings] == [("won", 0)] * 2
