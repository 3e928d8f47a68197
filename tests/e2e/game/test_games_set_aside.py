"""A game that is replaced or lost can be had back, and a finished one played again."""

import pytest

from harness.boards import WALL, WALL_OPENED, tiles, win_wall, win_with_hints
from harness.peeking import win_cleanly
from harness.player import Player
from harness.server import Server, Servers
from harness.waiting import wait_for

pytestmark = pytest.mark.on_both_engines

STRANGER = "127.0.0.9"


def set_aside(player: Player) -> list[int]:
    player.sync()
    return [game["game"] for game in player.room.get("set_aside", [])]


def test_a_hundred_new_games_cannot_push_out_a_teams_work(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--stand-in-seconds", "0", "--keep-games", "3")
    ada = server.join("Ada", "team", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    ada.request("flag", x=2, y=1, on=True)
    rows = ada.rows()
    ada.leave()
    eve = server.join("Eve", "team", STRANGER)
    eve.until(lambda: eve.room["host"] == eve.id, "a stand-in")
    for _ in range(100):
        eve.request("new_game", settings={"layout": WALL, "start": [0, 0]})
        for on in True, False, True:
            eve.request("flag", x=2, y=0, on=on)
    assert len(set_aside(eve)) == 10 and set_aside(eve)[0] == 100

    server.restart()
    ada = server.join("Ada", "team", token=ada.token)
    wait_for(lambda: int(server.table("rooms")[0]["bytes"]) < 20 * 500, "retention to erase the rest")
    assert ada.room["set_aside"][-1].items() >= {"game": 1, "phase": "playing", "revealed": 6}.items()
    ada.request("resume", game=1)
    assert (ada.game["id"], ada.rows(), ada.owners) == (1, rows, {(2, 1): ada.id})
    assert set_aside(ada)[0] == 101 and 1 not in set_aside(ada)
    win_wall(ada)
    assert ada.replay()
    ada.request("new_game", settings={})
    assert ada.game["id"] == 102
    assert f"for player {eve.id} at {STRANGER}, setting game 1 aside" in server.log()


@pytest.mark.on_sqlite_only
def test_a_visitors_new_games_do_not_erase_a_won_island(servers: Servers) -> None:
    server = servers.start("--no-rate-limits")
    ada = server.join("Ada", "island", create={"mode": "expedition", "width": 32, "height": 32, "mines": 120})
    ada.until_phase("playing")
    win_with_hints(ada)
    for _ in range(6):
        eve = server.join("Eve", "island", view=False)
        for _ in range(18):
            eve.request("new_game", settings={})
    server.flags += ["--keep-games-days", "0", "--keep-rooms-days", "0"]
    server.restart()
    wait_for(lambda: "Players forgotten" in server.log(), "the end of the sweep")
    assert server.join("Ada", "island", token=ada.token).replay(game=1)
    assert "erased" not in server.log()


def test_resuming_is_for_whoever_may_start_a_game(server: Server) -> None:
    ada = server.join("Ada", "team", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    bo = server.join("Bo", "team")
    assert server.join("Cy", "team", spectator=True).refusal("resume", game=1).code == "not_allowed"
    ada.request("new_game", settings={"layout": WALL})
    ada.request("reveal", x=4, y=0)
    assert bo.refusal("resume", game=1).code == "not_allowed"
    assert ada.refusal("resume", game=7).code == "no_such_game"
    assert ada.refusal("retry", game=1).code == "not_allowed"
    ada.request("new_game", settings={})
    asked = [(player, player.ask("resume", game=1)) for player in (bo, ada)]
    for player, request in asked:
        player.answer(request)
        player.until_rows(WALL_OPENED)
    assert set_aside(bo) == [2]


def test_the_owner_takes_back_a_strangers_mine_hits(server: Server) -> None:
    ada = server.join("Ada", "team", create={"layout": WALL})
    ada.request("reveal", x=2, y=0)
    ada.request("reveal", x=0, y=0)
    rows = ada.rows()
    eve = server.join("Eve", "team", STRANGER)
    for y in 1, 2:
        eve.request("reveal", x=2, y=y)
    eve.until_phase("lost")
    assert eve.refusal("resume").code == "not_allowed"
    for _ in range(15):
        eve.request("new_game", settings={"layout": ["*."], "lives": 1})
        eve.request("reveal", x=0, y=0)

    assert 1 in set_aside(ada)
    ada.request("resume", game=1)
    assert ada.game.items() >= {"id": 17, "phase": "playing", "mines_hit": 1, "practice": True}.items()
    assert ada.rows() == rows and 1 not in set_aside(ada)
    server.kill()
    server.start()
    ada = server.join("Ada", "team", token=ada.token)
    assert ada.rows() == rows
    win_wall(ada)
    assert ada.result and (ada.result["unranked"], ada.result["team_size"]) == ("practice", 1)
    assert ada.replay() != ada.replay(game=1)


def lose_adas_game_in_main(server: Server) -> tuple[Player, Player]:
    ada = server.join("Ada")
    ada.request("new_game", settings={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    eve = server.join("Eve", source=STRANGER)
    for y in range(3):
        eve.request("reveal", x=2, y=y)
    eve.until_phase("lost")
    return ada, eve


def test_whoever_played_most_of_a_lost_game_can_resume_it(server: Server) -> None:
    ada, eve = lose_adas_game_in_main(server)
    assert eve.refusal("resume").code == "not_allowed"
    eve.request("new_game", settings={})
    server.restart()
    assert server.join("Eve", source=STRANGER, token=eve.token).refusal("resume", game=2).code == "not_allowed"
    ada = server.join("Ada", token=ada.token)
    ada.request("resume", game=2)
    ada.until_rows(WALL_OPENED)


def test_an_admin_command_resumes_a_lost_game(server: Server) -> None:
    ada, _ = lose_adas_game_in_main(server)
    assert server.admin("resume", "main").stdout == "Resumed game 2.\n"
    ada.until(lambda: ada.game["id"] == 3, "the game to come back")
    ada.until_rows(WALL_OPENED)
    win_wall(ada)


def test_a_retry_has_the_same_board_and_opening_and_sets_no_record(server: Server) -> None:
    ada = server.join("Ada", "again", create={"width": 9, "height": 9, "mines": 10})
    assert ada.refusal("retry").code == "not_allowed"
    first = win_cleanly(server, ada)
    cleared = ada.rows()
    ada.request("retry")
    ada.until(lambda: ada.game.get("start") == [0, 0], "the opening")
    assert ada.game.items() >= {"id": 2, "practice": True, "no_guess": True}.items()
    for x, y in tiles(cleared, "012345678"):
        ada.request("reveal", x=x, y=y)
    assert ada.rows() == cleared and ada.result and ada.result["unranked"] == "practice"
    assert [time["elapsed_ms"] for time in ada.result["best_times"]] == [first["elapsed_ms"]]
    assert ada.replay()


def test_a_board_too_large_to_send_can_be_retried(server: Server) -> None:
    board = {"width": 400, "height": 300, "mines": 60_000, "no_guess": False, "lives": 1}
    ada = server.join("Ada", "wide", create=board)

    def lose() -> list[str]:
        for x in range(400):
            if ada.game["phase"] == "playing":
                ada.request("reveal", x=x, y=0)
        ada.until(lambda: ada.result, "the loss")
        return ada.rows()

    ada.request("reveal", x=300, y=200)
    shown = lose()
    ada.request("retry", game=1)
    ada.until(lambda: ada.game.get("start") == [300, 200], "the opening")
    assert lose() == shown
