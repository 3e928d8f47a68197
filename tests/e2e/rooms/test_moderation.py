"""Owners, stand-ins and operators: what each may order, and how long it lasts."""

import pytest

from harness.boards import WALL
from harness.player import Player, Refused
from harness.schema import Json
from harness.server import Server, Servers

pytestmark = pytest.mark.on_both_engines

FRIEND, STRANGER, ELSEWHERE = "127.0.0.2", "127.0.0.9", "127.0.0.10"


def bans(player: Player) -> list[Json]:
    player.request("bans")
    listed: list[Json] = [message["bans"] for message in player.received if "bans" in message][-1]
    return listed


def leave(player: Player, witness: Player) -> None:
    witness.sync()
    witness.until(lambda: player.id in witness.players, "their arrival")
    player.leave()
    witness.until(lambda: player.id not in witness.players, "their leaving")


def test_a_stand_ins_orders_end_when_the_owner_returns(servers: Servers) -> None:
    server = servers.start("--stand-in-seconds", "0")
    ada = server.join("Ada", "team", create={"layout": WALL})
    bo = server.join("Bo", "team", FRIEND)
    eve = server.join("Eve", "team", STRANGER)
    leave(ada, eve)
    leave(bo, eve)
    eve.request("ban", player=bo.id)
    eve.request("configure", listed=False, hints=False)
    refused = [eve.refusal("ban", player=ada.id), eve.refusal("set_password", password="x"), eve.refusal("delete_room")]
    assert {error.code for error in refused} == {"not_allowed"}
    assert "team" not in server.rooms() and server.turns_away("Bo", "team", FRIEND, token=bo.token) == "banned"
    assert bans(eve) == [{"player": bo.id, "name": "Bo", "lasting": False, "scope": "newcomers"}]

    back = server.join("Ada", "team", token=ada.token)
    assert back.room.items() >= {"host": ada.id, "owner": ada.id, "listed": True, "hints": True}.items()
    assert "team" in server.rooms() and server.join("Bo", "team", FRIEND, token=bo.token).id == bo.id
    assert f"Stand-in {eve.id} (Eve) at {STRANGER} banned player {bo.id} at {FRIEND} in room team" in server.log()


def test_nobody_locks_the_regulars_out_of_main(server: Server) -> None:
    regulars = [server.join(f"Regular {number}", source=FRIEND) for number in range(3)]
    eve = server.join("Eve", source=STRANGER)
    accomplice = server.join("Mal", source=STRANGER)
    for regular in regulars:
        leave(regular, eve)

    def spoil(player: Player) -> None:
        for regular in regulars:
            player.request("ban", player=regular.id)
        player.request("configure", freeze_seconds=60)

    spoil(eve)
    eve.request("hand_over", player=accomplice.id)
    leave(eve, accomplice)
    assert accomplice.room.items() >= {"host": accomplice.id, "owner": 0, "freeze_seconds": 0}.items()
    assert bans(accomplice) == []
    spoil(accomplice)
    server.kill()
    server.start()
    for regular in regulars:
        back = server.join("Regular", source=FRIEND, token=regular.token)
        assert (back.id, back.room["freeze_seconds"]) == (regular.id, 0)


def test_a_ban_covers_every_spare_token_but_not_those_present(server: Server) -> None:
    ada = server.join("Ada", "club", STRANGER, create={}, password="sesame")
    spares = [server.join("Eve", "club", STRANGER, password="sesame") for _ in range(20)]
    housemate = server.join("Bo", "club", STRANGER, password="sesame")
    for spare in spares[1:]:
        leave(spare, ada)
    ada.request("ban", player=spares[0].id)
    server.restart()
    for spare in spares:
        assert server.turns_away("Eve", "club", STRANGER, token=spare.token) == "banned"
        assert server.turns_away("Eve", "club", ELSEWHERE, token=spare.token) == "banned"
    assert server.join("Bo", "club", STRANGER, token=housemate.token).id == housemate.id
    ada = server.join("Ada", "club", STRANGER, token=ada.token)
    assert bans(ada) == [{"player": spares[0].id, "name": "Eve", "lasting": True, "scope": "newcomers"}]
    ada.request("unban", player=spares[0].id)
    assert server.join("Eve", "club", STRANGER, token=spares[5].token).id == spares[5].id


def test_hosts_lift_only_the_bans_that_they_could_have_made(servers: Servers) -> None:
    server = servers.start("--stand-in-seconds", "0")
    ada = server.join("Ada", "club", create={})
    bo = server.join("Bo", "club", FRIEND)
    eve, mal = server.join("Eve", "club", STRANGER), server.join("Mal", "club", ELSEWHERE)
    ada.request("ban", player=eve.id)
    assert server.admin("ban", "club", str(mal.id)).returncode == 0
    ada.request("ban", player=mal.id)
    assert [ban["name"] for ban in bans(ada)] == ["Eve"]
    assert ada.refusal("unban", player=mal.id).code == "no_such_player"
    assert bo.refusal("unban", player=eve.id).code == "not_allowed"
    leave(ada, bo)
    assert bans(bo) == [] and bo.refusal("unban", player=eve.id).code == "no_such_player"
    assert [ban["name"] for ban in server.table("bans", "club")] == ["Eve", "Mal"]


def test_a_mute_follows_the_address_until_it_is_lifted(server: Server) -> None:
    ada = server.join("Ada", "club", create={})
    housemate, eve = server.join("Bo", "club", STRANGER), server.join("Eve", "club", STRANGER)
    assert eve.refusal("mute", player=ada.id).code == "not_allowed"
    ada.request("mute", player=eve.id)
    assert ada.players[eve.id]["muted"]
    disguised = server.join("Not Eve", "club", STRANGER)
    for player in eve, disguised:
        assert player.refusal("chat", text="Boo").code == player.refusal("marker", x=0, y=0).code == "not_allowed"
    eve.request("flag", x=0, y=0, on=True)
    housemate.request("chat", text="Sorry")
    ada.request("mute", player=eve.id, on=False)
    disguised.request("chat", text="Thanks")
    ada.event("chat", text="Thanks")
    assert [line["text"] for line in ada.events_of("chat")] == ["Sorry", "Thanks"]


def test_a_ban_spares_a_housemate_who_has_played_until_a_second_one_there(server: Server) -> None:
    ada = server.join("Ada", "club", create={"layout": WALL})
    housemate, idler, eve = (server.join(name, "club", STRANGER) for name in ("Bo", "Cy", "Eve"))
    housemate.request("flag", x=2, y=0, on=True)
    leave(housemate, ada)
    leave(idler, ada)
    ada.request("ban", player=eve.id)
    assert ada.events_of("coverage") == [{"kind": "coverage", "player": eve.id, "scope": "newcomers", "names": ["Cy"]}]
    server.restart()
    ada = server.join("Ada", "club", token=ada.token)
    leave(server.join("Bo", "club", STRANGER, token=housemate.token), ada)
    with pytest.raises(Refused, match="^banned: Someone at your address"):
        server.join("Cy", "club", STRANGER, token=idler.token)

    ada.request("unban", player=idler.id)
    server.restart()
    ada = server.join("Ada", "club", token=ada.token)
    leave(server.join("Cy", "club", STRANGER, token=idler.token), ada)
    assert server.turns_away("Eve", "club", STRANGER) == "banned"

    ada.request("ban", player=idler.id)
    assert ada.event("coverage", player=idler.id).items() >= {"scope": "address", "names": ["Bo"]}.items()
    assert server.turns_away("Bo", "club", STRANGER, token=housemate.token) == "banned"


def test_bans_tell_people_apart_behind_an_undeclared_proxy_until_the_third(server: Server) -> None:
    def through_proxy(host: int, **fields: object) -> Player:
        connection = server.connect("club", {"X-Forwarded-For": f"198.51.100.{host}"}, FRIEND)
        return Player(connection, "Guest", True, **fields)

    ada = server.join("Ada", "club", create={"layout": WALL})
    regular = through_proxy(1)
    regular.request("flag", x=2, y=0, on=True)
    leave(regular, ada)
    for host in (2, 3, 4):
        ada.request("ban", player=through_proxy(host).id)
        with pytest.raises(Refused, match="^banned"):
            through_proxy(host)
    assert [event["scope"] for event in ada.events_of("coverage")] == ["newcomers", "newcomers", "proxy"]
    with pytest.raises(Refused, match="^banned: Someone at your address"):
        through_proxy(5)
    assert through_proxy(1, token=regular.token).id == regular.id


def test_an_owners_mute_lasts_spares_housemates_and_is_announced(server: Server) -> None:
    ada = server.join("Ada", "club", create={"layout": WALL})
    housemate, eve = server.join("Bo", "club", STRANGER), server.join("Eve", "club", STRANGER)
    housemate.request("flag", x=2, y=0, on=True)
    leave(housemate, ada)
    ada.request("mute", player=eve.id)
    eve.event("moderated", action="muted", player=eve.id, name="Eve")
    server.restart()
    eve = server.join("Eve", "club", STRANGER, token=eve.token)
    server.join("Bo", "club", STRANGER, token=housemate.token).request("chat", text="Still here")
    newcomer = server.join("Cy", "club", STRANGER)
    newcomer.request("flag", x=2, y=1, on=True)
    for player, reason in (eve, "muted"), (newcomer, "address_muted"):
        player.refusal("chat", text="Boo")
        assert player.errors[-1]["reason"] == reason

    ada = server.join("Ada", "club", token=ada.token)
    ada.request("mute", player=newcomer.id, on=False)
    eve.event("moderated", action="unmuted", player=newcomer.id)
    newcomer.request("chat", text="Thanks")
    assert eve.refusal("chat", text="Boo").code == "not_allowed"


def test_someone_who_abuses_and_leaves_is_listed_and_their_chat_goes_with_the_ban(server: Server) -> None:
    ada, eve = server.join("Ada", "club", create={}), server.join("Eve", "club", STRANGER)
    ada.request("chat", text="Hello")
    eve.request("chat", text="Something rude")
    leave(eve, ada)
    ada.request("bans")
    assert [message["visitors"] for message in ada.received if "visitors" in message] == [
        [{"player": eve.id, "name": "Eve", "minutes_ago": 0}]]
    ada.request("ban", player=eve.id)
    bo = server.join("Bo", "club", FRIEND)
    assert [line["text"] for line in bo.welcome["chat"]] == ["Hello"]
    ada.request("hand_over", player=bo.id)
    bo.request("kick", player=ada.id)
    assert [(event["action"], event["name"]) for event in bo.events_of("moderated")] == [
        ("made_host", "Bo"), ("kicked", "Ada")]


def test_neither_a_spectator_nor_a_muted_player_stands_in(servers: Servers) -> None:
    server = servers.start("--stand-in-seconds", "0")
    ada = server.join("Ada", "club", create={})
    watcher, eve = server.join("Bo", "club", FRIEND, spectator=True), server.join("Eve", "club", STRANGER)
    ada.request("mute", player=eve.id)
    leave(ada, watcher)
    assert watcher.room["host"] == 0
    assert watcher.refusal("configure", hints=False).code == eve.refusal("ban", player=watcher.id).code == "not_allowed"
    cy = server.join("Cy", "club", ELSEWHERE)
    assert cy.room["host"] == cy.id
    assert {cy.refusal("hand_over", player=each.id).code for each in (watcher, eve)} == {"not_allowed"}


def test_the_owner_changes_the_password_and_deletes_the_room(server: Server) -> None:
    ada = server.join("Ada", "club", create={}, password="old")
    bo = server.join("Bo", "club", password="old")
    assert bo.refusal("set_password", password="").code == bo.refusal("delete_room").code == "not_allowed"
    ada.request("set_password", password="new")
    assert server.turns_away("Cy", "club", password="old") == "wrong_password"
    server.join("Cy", "club", password="new")
    ada.request("set_password", password="")
    assert not ada.room["locked"] and not server.join("Di", "club").room["locked"]
    ada.request("delete_room")
    assert bo.until_closed() == 1000 and bo.errors[-1]["code"] == "room_closed"
    assert server.turns_away("Ada", "club", token=ada.token) == "no_such_room"
    assert "Owner 1 (Ada) at 127.0.0.1 deleted" in server.log()


def test_an_operator_is_a_host_in_any_room(servers: Servers) -> None:
    server = servers.start("--operator-password", "keys", "--max-players", "2")
    ada = server.join("Ada", "club", create={"layout": WALL, "start": [0, 0]}, password="sesame")
    eve = server.join("Eve", "club", STRANGER, password="sesame")
    assert server.turns_away("Op", "club", operator_password="guess") == "not_allowed"
    op = server.join("Op", "club", STRANGER, operator_password="keys")
    assert op.players[op.id]["operator"] and "operators" in op.welcome["server"]["features"]
    assert ada.refusal("kick", player=op.id).code == ada.refusal("ban", player=op.id).code == "not_allowed"
    op.request("new_game", settings={})
    op.request("ban", player=eve.id)
    assert bans(ada) == [] and len(bans(op)) == 1

    lobby = server.join("Op", operator_password="keys")
    lobby.request("configure", hints=False)
    assert lobby.refusal("set_password", password="x").code == "not_allowed"
    server.restart()
    assert not server.join("Bo").room["hints"]
    op = server.join("Op", "club", STRANGER, operator_password="keys")
    op.request("hand_over", player=op.id)
    assert op.room["owner"] == op.id and "keys" not in server.log()


def test_without_an_operators_password_nobody_is_one(server: Server) -> None:
    assert server.turns_away("Eve", operator_password="anything") == "not_allowed"
    eve = server.join("Eve", operator_password="")
    assert "operator" not in eve.players[eve.id] and "operators" not in eve.welcome["server"]["features"]


def test_players_choose_a_colour_that_is_free(server: Server) -> None:
    ada, bo = server.join("Ada", color=7), server.join("Bo", color=7)
    assert bo.players[ada.id]["color"] == 7 != bo.players[bo.id]["color"]
    assert bo.refusal("color", color=7).code == "not_allowed" and bo.refusal("color", color=10).code == "bad_message"
    bo.request("color", color=3)
    ada.until(lambda: ada.players.get(bo.id, {}).get("color") == 3, "the new colour")
    server.restart()
    assert server.join("Bo", token=bo.token).players[bo.id]["color"] == 3
