"""Expeditions on a real server."""

import json
from pathlib import Path

import pytest

from harness.boards import neighbours, tiles
from harness.player import Player
from harness.programs import run
from harness.server import Server
from test_bots import FAST, bots, finish


def set_out(server: Server, side: int, mines: int) -> Player:
    ada = server.join("Ada", "den", create={"mode": "expedition", "width": side, "height": side, "mines": mines})
    ada.until(lambda: ada.game["revealed"] > 0, "the landing")
    ada.sync()
    return ada


def test_an_expedition_lands_by_itself_and_again_as_people_come(server: Server) -> None:
    ada = set_out(server, 128, 3200)
    assert (ada.game["mode"], ada.game["lives"], ada.game["sectors"]) == ("expedition", 0, 64)
    rows = ada.rows()
    x, y = next(tile for tile in tiles(rows, "#") if all(rows[j][i] == "#" for i, j in neighbours(rows, *tile)))
    assert ada.refusal("reveal", x=x, y=y).code == ada.refusal("flag", x=x, y=y, on=True).code == "out_of_reach"

    guests = [server.join("Guest", "den", source=f"127.0.0.{host}") for host in (2, 3)]
    landing = guests[-1].event("landing")
    ada.until(lambda: ada.cell(landing["x"], landing["y"]) == "0", "the second landing")


@pytest.mark.parametrize("side, mines", [(48, 300), pytest.param(256, 4500, marks=pytest.mark.heavy)])
def test_bots_finish_without_a_guess_through_a_kill(server: Server, tmp_path: Path, side: int, mines: int) -> None:
    ada = set_out(server, side, mines)
    with bots(server.url("den"), "--count", "12" if side > 100 else "2", "--games", "1", *FAST) as process:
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
