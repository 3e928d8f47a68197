"""Who may enter a room, and who may do what in it."""

import pytest

from harness.boards import WALL, WALL_OPENED, win_wall
from harness.player import Refused
from harness.server import Server, Servers
from harness.waiting import wait_for
from harness.websocket import Rejected

pytestmark = pytest.mark.on_both_engines


def test_room_names_ignore_case_and_are_taken_once(server: Server) -> None:
    ada = server.join("Ada", "Our-Room-2", create={})
    bo = server.join("Bo", "OUR-room-2")
    assert bo.room["name"] == "our-room-2" and bo.room["host"] == ada.id and set(bo.players) == {ada.id, bo.id}
    for taken in "our-room-2", "main":
        with pytest.raises(Refused, match="^room_exists"):
            server.join("Cy", taken, create={})


def test_a_path_that_names_no_possible_room_is_rejected(server: Server) -> None:
    for name in "", "a" * 33, "under_score", "a/b", "..", "%6dain":
        with pytest.raises(Rejected, match="404"):
            server.connect(name)


def test_the_list_shows_listed_rooms_with_their_progress(server: Server) -> None:
    ada = server.join("Ada", "open", create={"layout": WALL})
    bo = server.join("Bo", "hidden", create={"listed": False})
    server.join("Cy", "locked", create={}, password="sesame")
    ada.request("reveal", x=0, y=0)
    expected = {"name": "open", "players": 1, "locked": False, "width": 5, "height": 3, "mines": 3,
                "phase": "playing", "revealed": 6, "mode": "classic"}
    ada.until(lambda: server.rooms()["open"] == expected, "the room's progress in the list")
    assert {name: room["locked"] for name, room in server.rooms().items()} == \
        {"main": False, "open": False, "locked": True}
    assert "hidden" not in server.get("/metrics")[1]

    bo.request("configure", listed=True)
    ada.request("configure", listed=False)
    ada.until(lambda: set(server.rooms()) == {"main", "hidden", "locked"}, "the list to follow")
    server.restart()
    assert set(server.rooms()) == {"main", "hidden", "locked"}


def test_players_see_each_other_come_point_talk_and_go(server: Server) -> None:
    ada = server.join("Ada")
    bot = server.join("Robot", bot=True)
    ada.event("joined", player=bot.id, name="Robot", bot=True, spectator=False)
    bot.send("cursor", x=3, y=4)
    bot.send("marker", x=5, y=6)
    bot.send("chat", text="look")
    ada.until(lambda: ada.cursors.get(bot.id) == (3, 4), "the cursor")
    ada.event("marker", player=bot.id, x=5, y=6)
    ada.event("chat", player=bot.id, text="look")
    late = server.join("Late")
    late.until(lambda: late.cursors.get(bot.id) == (3, 4), "a resting cursor to reach a late joiner")
    bot.leave()
    ada.event("left", player=bot.id)


def test_anyone_starts_a_game_unless_one_is_in_progress(server: Server) -> None:
    host = server.join("Host", "turns", create={})
    bo = server.join("Bo", "turns")
    bo.request("new_game", settings={"layout": WALL})
    bo.request("reveal", x=0, y=0)
    assert bo.refusal("new_game", settings={}).code == "not_allowed"
    old_game = bo.game["id"]
    host.request("new_game", settings={"layout": WALL})
    assert bo.refusal("reveal", x=0, y=0, game=old_game).code == "stale_game"
    bo.until_rows(["#####"] * 3)
    win_wall(bo)
    bo.request("new_game", settings={"width": 30, "height": 16, "mines": 99})
    assert bo.game["id"] == old_game + 2


def test_in_main_the_host_is_whoever_has_been_present_longest(server: Server) -> None:
    ada, bo, cy = (server.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.leave()
    cy.until(lambda: cy.room["host"] == bo.id, "Bo to become the host")
    assert server.join("Ada", token=ada.token).room["host"] == bo.id


def test_a_creator_who_steps_out_is_still_the_host(server: Server) -> None:
    ada = server.join("Ada", "mine", create={})
    bo = server.join("Bo", "mine")
    ada.leave()
    bo.event("left", player=ada.id)
    assert bo.refusal("configure", listed=False).code == "not_allowed"
    server.join("Ada", "mine", token=ada.token).request("configure", listed=False)


def test_only_the_host_has_the_controls_and_can_hand_them_over(server: Server) -> None:
    ada = server.join("Ada", "crown", create={})
    bo = server.join("Bo", "crown")
    for kind in "kick", "ban", "hand_over":
        assert bo.refusal(kind, player=ada.id).code == "not_allowed"
    ada.request("hand_over", player=bo.id)
    bo.until(lambda: bo.room["host"] == bo.id, "the hand-over")
    assert ada.refusal("kick", player=bo.id).code == "not_allowed"
    server.restart()
    assert server.join("Ada", "crown", token=ada.token).room["host"] == bo.id


def test_a_kicked_player_may_come_back(server: Server) -> None:
    ada = server.join("Ada", "door", create={})
    bo = server.join("Bo", "door")
    ada.request("kick", player=bo.id)
    bo.until_closed()
    assert bo.errors[-1]["code"] == "kicked"
    ada.event("left", player=bo.id)
    assert server.join("Bo", "door", token=bo.token).id == bo.id


def test_a_ban_holds_by_token_and_by_address_in_that_room_alone(server: Server) -> None:
    ada = server.join("Ada", "door", create={})
    bo = server.join("Bo", "door", source="127.0.0.2")
    ada.request("ban", player=bo.id)
    bo.until_closed()
    assert bo.errors[-1]["code"] == "banned"
    server.restart()
    with pytest.raises(Refused, match="^banned"):
        server.join("Bo", "door", source="127.0.0.3", token=bo.token)
    with pytest.raises(Refused, match="^banned"):
        server.join("Not Bo", "door", source="127.0.0.2")
    server.join("Cy", "door", source="127.0.0.3")
    server.join("Bo", "main", source="127.0.0.2")


def test_banning_a_housemate_does_not_lock_the_host_out(server: Server) -> None:
    ada = server.join("Ada", "house", create={})
    ada.request("ban", player=server.join("Bo", "house").id)
    assert server.join("Ada", "house", token=ada.token).id == ada.id


def test_a_spectator_watches_and_cannot_move(server: Server) -> None:
    watcher = server.join("Watcher", spectator=True)
    ada = server.join("Ada")
    assert ada.players[watcher.id]["spectator"] and ada.room["host"] == ada.id
    for kind in "reveal", "chord", "hint":
        assert watcher.refusal(kind, x=0, y=0).code == "not_allowed"
    assert watcher.refusal("flag", x=0, y=0, on=True).code == "not_allowed"
    assert watcher.refusal("new_game", settings={}).code == "not_allowed"
    ada.request("new_game", settings={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    watcher.until_rows(WALL_OPENED)


def test_a_second_connection_with_a_token_replaces_the_first(server: Server) -> None:
    first = server.join("Ada", "twice", create={"layout": WALL})
    bo = server.join("Bo", "twice")
    first.request("reveal", x=0, y=0)
    second = server.join("Ada", "twice", token=first.token)
    first.until_closed()
    assert first.errors[-1]["code"] == "replaced" and second.id == first.id
    second.until(lambda: second.scores.get(second.id, {}).get("revealed") == 6, "the same score")
    second.request("chat", text="still here")
    bo.event("chat", text="still here")
    assert set(bo.players) == {first.id, bo.id}


@pytest.mark.threaded
def test_a_room_password_keeps_strangers_out_but_not_those_with_a_token(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--threads", "2")
    ada = server.join("Ada", "club", create={}, password="열려라 참깨")
    elsewhere = server.join("Eve").token
    server.restart()
    for password, token in ("", ""), ("열려라", ""), ("", elsewhere), ("", "made up"):
        with pytest.raises(Refused, match="^wrong_password"):
            server.join("Eve", "club", password=password, token=token)
    assert server.join("Bo", "club", password="열려라 참깨").room["locked"]
    assert server.join("Ada", "club", token=ada.token).id == ada.id


def test_a_server_password_is_needed_before_anything_else_is_told(servers: Servers) -> None:
    server = servers.start("--password", "front door")
    token = server.join("Ada", server_password="front door").token
    for room, password in ("main", ""), ("main", "back door"), ("absent", "back door"):
        with pytest.raises(Refused, match="^wrong_server_password"):
            server.join("Eve", room, token=token, server_password=password)
    assert '"server_password":true' in server.get("/api/rooms")[1]


def test_secrets_reach_neither_the_log_nor_the_disk(servers: Servers) -> None:
    server = servers.start("--password", "server-secret", "--log-level", "debug")
    ada = server.join("Ada", "club", create={}, password="room-secret", server_password="server-secret")
    server.join("Ada", "club", token=ada.token, server_password="server-secret")
    with pytest.raises(Refused):
        server.join("Eve", "club", password="near-secret", server_password="server-secret")
    with pytest.raises(Refused):
        server.join("Eve", "club", server_password="far-secret")
    wait_for(lambda: server.log().count("wrong password") == 2, "the log")
    server.kill()
    stored = server.stored()
    assert b"club" in stored and "club" in server.log()
    for secret in "-secret", ada.token:
        assert secret.encode() not in stored and secret not in server.log() + server.output()
