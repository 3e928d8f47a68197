"""Races on a real server. Each countdown takes three seconds, so a test starts all its races together; what depends on
longer times is tested in tests/core/modes/race_test.cpp."""

from pathlib import Path

import pytest

from harness.boards import tiles
from harness.peeking import layout_of
from harness.player import Player
from harness.programs import run
from harness.schema import Json
from harness.server import Server, Servers

pytestmark = pytest.mark.on_both_engines

# The two differ only to the right of the wall, which the opening does not reach.
LAYOUT = ["..*.....",
          "..*...*.",
          "..*....."]
OTHER_LAYOUT = ["..*.....",
                "..*....*",
                "..*....."]
OPENED = ["02######",
          "03######",
          "02######"]
COVERED = ["########"] * 3
SIDE_DOORS: dict[str, Json] = {"team": {"team": 1}, "watch": {"team": 1}, "replay": {"team": 1}, "retry": {},
                               "end": {}, "new_game": {"settings": {}}, "hint": {"x": 0, "y": 0}}


def race_on(layout: list[str]) -> Json:
    return {"mode": "race", "layout": layout, "start": [0, 0], "lives": 1}


def clear(player: Player, layout: list[str]) -> None:
    for x, y in tiles(layout, "."):
        if player.cell(x, y) == "#":
            player.request("reveal", x=x, y=y)
    player.until_phase("won")


def until_stage(player: Player, stage: str) -> None:
    player.until(lambda: player.game["race"] == stage, f"the stage {stage}")


def until_standings(player: Player, field: str, values: list[object]) -> None:
    player.until(lambda: [row.get(field) for row in player.standings] == values, f"standings with {field} {values}")


def verified(replay: bytes, folder: Path) -> str:
    path = folder / "team.isoreplay"
    path.write_bytes(replay)
    done = run("isosweep-cli", "verify", path)
    assert done.returncode == 0, done
    return replay.decode().splitlines()[-1]


def test_teams_race_on_a_generated_board_through_two_kills(server: Server, tmp_path: Path) -> None:
    ada = server.join("Ada", "den", create={"mode": "race", "width": 30, "height": 16, "mines": 99})
    bo, cy = server.join("Bo", "den"), server.join("Cy", "den")
    for player in (ada, bo):
        player.request("team", team=5)
    ada.request("start")
    assert (ada.game["race"], ada.game["phase"], ada.game["team"]) == ("countdown", "ready", 5)

    def come_back() -> list[Player]:
        server.kill()
        server.start()
        return [server.join(name, "den", token=each.token) for name, each in (("Ada", ada), ("Bo", bo), ("Cy", cy))]

    ada, bo, cy = come_back()
    for player in (ada, bo, cy):
        player.until_phase("playing")
    assert [player.game["team"] for player in (ada, bo, cy)] == [5, 5, 1]
    assert ada.game["start"] == cy.game["start"] and ada.rows() == cy.rows() and ada.game["revealed"] > 0
    layout = layout_of(server, ada)
    x, y = tiles(layout, "*")[0]
    bo.request("flag", x=x, y=y, on=True, seq=1)
    bo.request("flag", x=x, y=y, on=False, seq=2)
    cy.request("reveal", x=x, y=y, seq=1)
    before = cy.rows()

    ada, bo, cy = come_back()
    assert (cy.rows(), cy.game["mines_hit"], bo.welcome["seq"]) == (before, 1, 2)
    bo.request("flag", x=x, y=y, on=True, seq=1)
    assert bo.cell(x, y) == "#"
    clear(ada, layout)
    assert server.rooms()["den"].items() >= {"mode": "race", "phase": "playing"}.items()
    ada.request("end")
    until_standings(cy, "phase", ["won", "lost"])
    assert [(row["team"], row["names"], row["place"], row["wins"], row.get("forfeit")) for row in cy.standings] == [
        (5, "Ada, Bo", 1, 1, None), (1, "Cy", 0, 0, True)]
    won, lost = cy.standings
    assert verified(cy.replay(team=5), tmp_path) == f"end won {won['elapsed_ms']} 381 0"
    assert verified(cy.replay(), tmp_path) == f"end lost {lost['elapsed_ms']} {lost['revealed']} 1"
    assert ada.result and ada.result["unranked"] == "mode" and not ada.result["best_times"]


def without_times(value: object) -> object:
    if isinstance(value, dict):
        return {key: without_times(each) for key, each in value.items() if not str(key).endswith("_ms")}
    return [without_times(each) for each in value] if isinstance(value, list) else value


def all_it_was_told(player: Player) -> object:
    """How updates are batched depends on timing, so this is what they add up to, and every tile that they named."""
    patches = {str(patch) for message in player.received for patch in message.get("tiles", [])}
    game = {field: value for field, value in player.game.items() if field != "landscape"}
    return without_times([game, player.rows(), patches, player.scores, player.standings, player.result,
                          player.owners, player.errors, player.events_of("mine_hit")])


def test_nobody_learns_of_covered_tiles_or_rivals_until_every_team_is_done(server: Server) -> None:
    rooms = {"one": LAYOUT, "two": OTHER_LAYOUT}
    racers = {room: [server.join("Ada", room, create=race_on(layout)), server.join("Bo", room),
                     server.join("Cy", room), server.join("Eye", room, spectator=True)]
              for room, layout in rooms.items()}
    for ada, *_ in racers.values():
        ada.request("start")
    told = []
    for room, layout in rooms.items():
        ada, bo, cy, eye = racers[room]
        for player in (ada, bo, cy):
            player.until_rows(OPENED)
        late = server.join("Late", room)
        ada.request("cursor", x=6, y=1)
        ada.request("marker", x=6, y=1)
        clear(ada, layout)
        bo.request("flag", x=6, y=1, on=True)
        bo.request("reveal", x=2, y=1)
        assert (bo.game["phase"], bo.rows()[1]) == ("lost", "03*###F#")
        bo_again = server.join("Bo", room, token=bo.token)

        for rude in (bo_again, cy, eye, late):
            rude.request("follow", player=ada.id)
            for kind, fields in SIDE_DOORS.items():
                assert rude.refusal(kind, **fields).code == "not_allowed", kind
            until_standings(rude, "phase", ["won", "playing", "lost"])
            assert not rude.cursors and not rude.events_of("marker") and not rude.result
        assert late.refusal("reveal", x=7, y=0).code == "not_allowed"
        assert [player.rows() for player in (cy, eye, late)] == [OPENED, COVERED, COVERED]
        assert not any(player.events_of("mine_hit") or player.events_of("verdict") for player in (cy, eye, late))
        told.append([all_it_was_told(player) for player in (bo_again, cy, eye, late)])

        clear(cy, layout)
        bo_again.until(lambda: bo_again.result, "the result")
        assert bo_again.rows()[0] == "02m#####"
        eye.until_rows(ada.rows())
        eye.request("watch", team=2)
        assert (eye.rows(), eye.game["phase"], eye.game["team"]) == (bo_again.rows(), "lost", 2)
    assert told[0] == told[1]


def test_a_team_that_stays_away_forfeits_and_the_rematch_keeps_the_score(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--forfeit-seconds", "1")
    ada, bo = server.join("Ada", "den", create=race_on(LAYOUT)), server.join("Bo", "den")
    bo.request("team", team=7)
    starts = [ada.ask("start"), ada.ask("start")]
    ada.answer(starts[0])
    ada.until_all_answered()
    assert [error["id"] for error in ada.errors] == starts[1:]
    bo.leave()
    ada.until_rows(OPENED)
    until_standings(ada, "forfeit", [None, True])
    clear(ada, LAYOUT)
    until_stage(ada, "finished")

    bo = server.join("Bo", "den", token=bo.token)
    bo.request("new_game", settings=race_on(OTHER_LAYOUT))
    assert (bo.game["id"], bo.game["race"], bo.rows()) == (2, "gathering", COVERED)
    assert [(row["team"], row["names"], row["wins"]) for row in bo.standings] == [(1, "Ada", 1), (7, "Bo", 0)]
    assert server.metric("isosweep_games_won_total") == 1
