"""No-guess boards, hints, verdicts, results and replays."""

import pytest

from harness.boards import WALL, tiles, win_by_force, win_wall, win_with_hints
from harness.peeking import win_cleanly
from harness.server import Server, Servers

BEGINNER = {"width": 9, "height": 9, "mines": 10, "lives": 0}
# Long enough in the making, on any machine, that a test can act meanwhile.
SLOW = {"width": 8192, "height": 8192, "mines": 13_000_000, "no_guess": True}
# Nothing tells the two tiles of the last column apart.
COIN = ["..*",
        "..."]


@pytest.mark.parametrize("width, height, mines", [(9, 9, 35), (30, 16, 170), (30, 30, 240)])
@pytest.mark.heavy
def test_a_dense_no_guess_board_is_cleared_by_certain_moves(server: Server, width: int, height: int,
                                                            mines: int) -> None:
    ada = server.join("Ada", "logic", create={"width": width, "height": height, "mines": mines, "no_guess": True})
    ada.request("reveal", x=0, y=0)
    assert "guess" not in win_with_hints(ada)
    assert ada.game["no_guess"] and ada.game["phase"] == "won" and ada.game["mines_hit"] == 0
    assert len(tiles(ada.rows(), "F")) == mines


@pytest.mark.threaded
def test_a_large_no_guess_board_is_made_up_front_and_opens_at_its_start(server: Server) -> None:
    ada = server.join("Ada")
    ada.request("new_game", settings={"width": 101, "height": 100, "mines": 1500})
    ada.until(lambda: "start" in ada.game, "the board")
    assert "generating" in [message.get("game", {}).get("phase") for message in ada.received]
    ada.until(lambda: ada.cell(*ada.game["start"]) == "0", "the start to be open")
    assert ada.game["no_guess"]


@pytest.mark.heavy
def test_generation_shows_progress_and_can_be_cancelled(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--max-tiles", str(8192 * 8192))
    host, asker, other = (server.join(name) for name in ("Host", "Asker", "Other"))
    asker.request("new_game", settings=SLOW)
    other.until(lambda: other.game["progress"] > 0, "progress")
    assert other.game["phase"] == "generating"
    assert other.refusal("reveal", x=0, y=0).code == "not_allowed"
    assert other.refusal("cancel").code == "not_allowed"
    asker.request("cancel")
    host.event("notice", topic="generation_cancelled")
    host.until_phase("ready")
    host.request("new_game", settings={"layout": WALL})
    win_wall(host)


@pytest.mark.heavy
def test_generation_has_a_deadline_and_does_not_hold_up_a_shutdown(servers: Servers) -> None:
    server = servers.start("--max-tiles", str(8192 * 8192), "--generation-seconds", "1")
    ada = server.join("Ada")
    ada.request("new_game", settings={**SLOW, "mines": 17_000_000})
    ada.event("notice", topic="generation_failed")
    ada.until_phase("ready")
    ada.request("new_game", settings=SLOW)
    server.restart()
    server.join("Ada").until(lambda: server.rooms()["main"]["phase"] != "generating", "the room to be playable")


def test_an_impossible_no_guess_board_is_refused_and_never_passed_off(server: Server) -> None:
    ada = server.join("Ada", "dense", create={"width": 2, "height": 2, "mines": 1})
    assert not ada.game["no_guess"]
    refused = ada.refusal("new_game", settings={"width": 2, "height": 2, "mines": 1, "no_guess": True})
    assert refused.code == "bad_settings" and "no-guess" in refused.message and ada.game["id"] == 1


@pytest.mark.threaded
def test_a_hint_proves_its_move_to_the_asker_alone_and_distrusts_flags(server: Server) -> None:
    ada = server.join("Ada", "help", create={"layout": ["...*.*"]})
    bo = server.join("Bo", "help")
    ada.request("reveal", x=0, y=0)
    ada.request("flag", x=4, y=0, on=True)
    ada.request("hint", x=3, y=0)
    hint = ada.event("hint")
    assert {"x": 3, "y": 0, "advice": "mine", "proof": [[2, 0]], "mine_chance": 1}.items() <= hint.items()
    assert hint["text"].endswith(".")
    bo.until(lambda: bo.game["hints"] == 1, "the hint to be counted")
    assert not bo.events_of("hint")


def test_without_a_certain_move_a_hint_gives_the_odds(server: Server) -> None:
    ada = server.join("Ada", "coin", create={"layout": COIN})
    ada.request("reveal", x=0, y=0)
    ada.request("hint", x=0, y=0)
    assert {"x": 2, "advice": "guess", "mine_chance": 0.5, "exact": True}.items() <= ada.event("hint").items()


def test_a_room_can_turn_hints_off(server: Server) -> None:
    ada = server.join("Ada", "pure", create={"layout": WALL, "hints": False})
    ada.request("reveal", x=0, y=0)
    assert ada.refusal("hint", x=0, y=0).code == "not_allowed"
    ada.request("configure", hints=True)
    ada.request("hint", x=0, y=0)
    win_wall(ada)
    ada.until(lambda: ada.result, "the result")
    assert ada.result and ada.result["hints"] == ada.result["scores"][0]["hints"] == 1


@pytest.mark.threaded
@pytest.mark.parametrize("lives", [1, 3])
@pytest.mark.parametrize("layout, safe_move", [(WALL, True), (COIN, False)])
def test_a_mine_hit_is_followed_by_whether_a_safe_move_existed(server: Server, layout: list[str], safe_move: bool,
                                                               lives: int) -> None:
    ada = server.join("Ada", "judge", create={"layout": layout, "lives": lives})
    ada.request("reveal", x=0, y=0)
    ada.request("reveal", x=2, y=0)
    assert ada.event("verdict", player=ada.id, x=2, y=0)["safe_move"] == safe_move


def test_best_times_are_kept_for_each_preset_and_team_size(server: Server) -> None:
    first = win_cleanly(server, server.join("Ada", "first", create=BEGINNER))
    assert first["preset"] == "beginner" and first["bbbv"] > 0 and "unranked" not in first
    assert first["best_times"] == [{"elapsed_ms": first["elapsed_ms"], "team": "Ada", "this_game": True}]
    server.restart()

    times = win_cleanly(server, server.join("Shy", "second", create={**BEGINNER, "listed": False}))["best_times"]
    assert {(time["team"], time["this_game"]) for time in times} == {("Ada", False), ("", True)}
    assert times[0]["elapsed_ms"] <= times[1]["elapsed_ms"]

    bo = server.join("Bo", "pair", create=BEGINNER)
    cy = server.join("Cy", "pair")
    cy.request("flag", x=8, y=8, on=True)
    cy.request("flag", x=8, y=8, on=False)
    assert [time["team"] for time in win_cleanly(server, bo)["best_times"]] == ["Bo, Cy"]


def test_games_with_hints_bots_hits_or_given_layouts_set_no_best_time(server: Server) -> None:
    helped = server.join("Ada", "helped", create={**BEGINNER, "width": 16, "height": 16, "mines": 40})
    helped.request("reveal", x=8, y=8)
    win_with_hints(helped)
    assert helped.result and helped.result["preset"] == "intermediate" and not helped.result["best_times"]
    assert helped.result["unranked"] == "hints"
    robot = win_cleanly(server, server.join("Robot", "robot", create=BEGINNER, bot=True))
    assert robot["unranked"] == "bots" and not robot["best_times"]
    forced = win_by_force(server.join("Cy", "forced", create={**BEGINNER, "width": 30, "height": 16, "mines": 99}))
    assert forced["unranked"] == "mine_hit" and not forced["best_times"]
    given = win_by_force(server.join("Bo", "given", create={"layout": ["." * 9] * 7 + ["." * 8 + "*", "*" * 9]}))
    assert given["won"] and not given["preset"] and not given["best_times"] and given["unranked"] == "custom"


def test_a_finished_game_can_be_fetched_as_a_replay_even_after_a_restart(server: Server) -> None:
    ada = server.join("Ada", "film", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    assert ada.refusal("replay").code == "not_allowed"
    win_wall(ada)
    finished, replay = ada.game["id"], ada.replay()
    ada.request("new_game", settings={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    server.restart()
    bo = server.join("Bo", "film")
    assert bo.replay(game=finished) == replay
    assert bo.refusal("replay", game=bo.game["id"]).code == "not_allowed"
    assert bo.refusal("replay", game=99).code == "no_such_game"
