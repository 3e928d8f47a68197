"""Sites, landings, pins and helping on a real server."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from game.test_bots import FAST, bots
from harness.island import SECTOR, clear_site, in_reach, set_out, site_of, untouched_sector, win
from harness.programs import run
from harness.server import Server, Servers

pytestmark = pytest.mark.on_both_engines


@pytest.fixture
def server(servers: Servers) -> Server:
    return servers.start("--no-rate-limits")


def test_every_game_has_a_landscape_of_its_own_and_a_large_island_sends_the_sites_near_the_view(server: Server) -> None:
    assert len({server.join("Ada", f"room-{number}", create={}).game["landscape"] for number in range(3)} - {0}) == 3
    assert len(set_out(server, 200, 7200, "marathon").sites) == 17

    ada = server.join("Ada", "wide", view=False,
                      create={"mode": "expedition", "width": 640, "height": 640, "mines": 70_000})
    ada.until_phase("playing")
    ada.request("view", x=600, y=600, width=40, height=40)
    assert ada.sites and all(min(place) >= 600 // SECTOR - 6 for place in ada.sites)
    x, y = next(iter(ada.sites))
    bo = server.join("Bo", "wide", view=False)
    ada.request("goal", x=x, y=y)
    bo.until(lambda: [site.get("goal") for site in bo.sites.values()] == [True], "the goal alone")
    ada.request("goal", x=x, y=y, on=False)
    bo.until(lambda: "goal" not in bo.sites[x, y], "no goal")


def test_sites_give_their_gifts_and_all_of_it_survives_a_kill_and_is_replayed(server: Server, tmp_path: Path) -> None:
    ada = set_out(server, 80, 1150)
    bo = server.join("Bo", "den")
    bo.request("flag", **dict(zip("xy", next(in_reach(server, bo, "*")))), on=True)
    place = bo.welcome.get("place")
    bo.leave()
    assert place is None and ada.refusal("land", x=0, y=0).code == "not_allowed"
    assert ada.refusal("land", x=5, y=0).code == "out_of_bounds"
    assert ada.refusal("goal", x=2, y=2).reason == "no_site"

    lighthouse, camp, ruin = (site_of(ada, kind) for kind in ("lighthouse", "camp", "ruin"))
    assert ada.refusal("name", x=ruin["x"], y=ruin["y"], name="Soon").reason == "no_site"
    clear_site(server, ada, lighthouse)
    assert ada.event("site_reached", site="lighthouse")["name"] == lighthouse["name"]
    assert ada.villages[lighthouse["x"], lighthouse["y"]]["name"] == "Ada"
    assert ada.refusal("land", x=2, y=2).reason == "sector_touched"
    x, y = untouched_sector(ada)
    ada.request("land", x=x, y=y)
    landing = ada.event("landing")
    assert (landing["x"] // SECTOR, landing["y"] // SECTOR, ada.game["landings_left"]) == (x, y, 0)

    for site in (camp, ruin):
        clear_site(server, ada, site)
    ada.request("name", x=ruin["x"], y=ruin["y"], name="Ada's <b>Folly</b>")
    ada.request("pin", x=40, y=40, text="  We began here ")
    before = ada.sites, ada.villages, ada.pins, ada.game["shields"]
    assert ada.pins == [{"player": ada.id, "x": 40, "y": 40, "text": "We began here", "name": "Ada"}]
    server.kill()
    server.start()
    ada = server.join("Ada", "den", token=ada.token)
    ada.sync()
    assert (ada.sites, ada.villages, ada.pins, ada.game["shields"]) == before

    bo = server.join("Bo", "den", token=bo.token, profile=bo.welcome["profile"])
    missed = bo.welcome["meanwhile"]
    assert {site["name"] for site in missed["sites"]} == {lighthouse["name"], camp["name"], "Ada's <b>Folly</b>"}
    assert missed["pins"] == ada.pins and "place" in bo.welcome
    assert bo.refusal("name", x=ruin["x"], y=ruin["y"], name="Mine").reason == "not_your_monument"
    bo.request("reveal", **dict(zip("xy", next(in_reach(server, bo, "*")))))
    assert (bo.event("mine_hit")["shielded"], bo.game["shields"]) == (True, 0)
    bo.leave()

    win(server, ada)
    assert ada.result and [site["name"] for site in ada.result["monuments"]] == ["Ada's <b>Folly</b>"]
    replay = tmp_path / "island.isoreplay"
    replay.write_bytes(ada.replay())
    assert json.loads(run("isosweep-cli", "verify", replay).stdout)["won"]
    assert f"pin {ada.id} 40 40 We began here" in replay.read_text()
    away = server.person(bo)
    number = away.request("results")["results"][0]["number"]
    assert away.request("result_island", number=number)["island"]["result"] == ada.result


def test_a_person_frees_a_frozen_teammate_and_a_bot_does_not(server: Server) -> None:
    ada = set_out(server, 48, 420, freeze_seconds=60)
    safe = list(in_reach(server, ada, "."))

    def helpful(crater: tuple[int, int]) -> list[tuple[int, int]]:
        return [tile for tile in in_reach(server, ada, ".")
                if max(abs(tile[0] - crater[0]), abs(tile[1] - crater[1])) <= 3]

    crater = max(in_reach(server, ada, "*"),
                 key=lambda mine: sum(max(abs(x - mine[0]), abs(y - mine[1])) <= 2 for x, y in safe))
    bo, robot = server.join("Bo", "den", "127.0.0.2"), server.join("Robot", "den", "127.0.0.3", bot=True)
    ada.request("reveal", x=crater[0], y=crater[1])
    assert ada.event("mine_hit")["help_in_ms"] == 0
    robot.request("reveal", **dict(zip("xy", helpful(crater)[0])))
    assert ada.refusal("flag", x=0, y=0, on=True).code == "frozen"

    server.kill()
    server.start()
    ada, bo = server.join("Ada", "den", token=ada.token), server.join("Bo", "den", "127.0.0.2", token=bo.token)
    assert [(hit["player"], hit["x"], hit["y"]) for hit in bo.welcome["stranded"]] == [(ada.id, *crater)]
    while not helpful(crater):
        bo.request("reveal", **dict(zip("xy", next(in_reach(server, bo, ".")))))
    if not bo.events_of("freed"):
        bo.request("reveal", **dict(zip("xy", helpful(crater)[0])))
    assert ada.event("freed", player=ada.id)["helper"] == bo.id
    win(server, ada)
    assert ada.result
    assert {score["name"]: score.get("helps") for score in ada.result["scores"]} == {
        "Ada": None, "Bo": 1, "Robot": None}


def test_pins_are_limited_and_moderated(server: Server) -> None:
    ada = set_out(server, 48, 420)
    eve = server.join("Eve", "den", "127.0.0.2")
    for text in ("", " ", "x" * 81, "two\nlines", "\u202egnp"):
        assert eve.refusal("pin", x=0, y=0, text=text).code == "bad_message"
    for x in range(8):
        eve.request("pin", x=x, y=0, text=f"Rude {x}")
    assert eve.refusal("pin", x=8, y=0, text="More").reason == "too_many_pins"
    bo = server.join("Bo", "den")
    assert bo.refusal("pin", x=0, y=0, text="Mine").reason == bo.refusal("unpin", x=0, y=0).reason == "not_your_pin"
    assert server.join("Wu", "den", spectator=True).refusal("pin", x=9, y=9, text="Hi").reason == "spectator"
    bo.request("pin", x=0, y=1, text="Kind")
    ada.request("unpin", x=0, y=0)
    ada.request("mute", player=eve.id)
    assert eve.refusal("pin", x=0, y=0, text="Again").reason == "muted"

    ada.request("ban", player=eve.id)
    ada.until(lambda: [pin["text"] for pin in ada.pins] == ["Kind"], "her pins to go")
    server.person(bo).request("forget")
    ada.until(lambda: not ada.pins, "his pin to go")
    server.restart()
    ada = server.join("Ada", "den", token=ada.token)
    win(server, ada)
    replay = ada.replay()
    assert not ada.pins and b"Rude" not in replay and b"Kind" not in replay
    assert server.join("Ada", "plain", create={}).refusal("pin", x=0, y=0, text="Hi").reason == "not_an_expedition"


def test_pins_have_a_rate(servers: Servers) -> None:
    ada = set_out(servers.start(), 48, 420)
    for _ in range(12):
        ada.request("pin", x=0, y=0, text="Again")
    assert ada.refusal("pin", x=0, y=0, text="Again").code == "rate_limited"


def test_bots_finish_sectors_and_reach_the_goal(server: Server) -> None:
    ada = set_out(server, 200, 7200)
    goal = max((site for site in ada.sites.values() if max(abs(site["x"] - 6), abs(site["y"] - 6)) <= 4),
               key=lambda site: abs(int(site["x"]) - 6) + abs(int(site["y"]) - 6))
    ada.request("goal", x=goal["x"], y=goal["y"])

    def watch_until(is_done: Callable[[], bool]) -> None:
        while not is_done():
            opened = ada.game["revealed"]
            ada.until(lambda: ada.game["revealed"] > opened or is_done(), "a move")
            assert opened < 12_000, "they wander"

    with bots(server.url("den"), "--count", "4", *FAST):
        watch_until(lambda: bool(ada.sites[goal["x"], goal["y"]]["cleared"]))
        # The way to the goal leaves sectors half done, which they then finish.
        at_the_goal = ada.game["sectors_cleared"]
        watch_until(lambda: bool(ada.game["sectors_cleared"] >= at_the_goal + 8))
    assert ada.game["sectors_cleared"] * SECTOR * SECTOR > ada.game["revealed"] / 2
