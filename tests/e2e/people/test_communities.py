"""Operators who are people, invitations, signing out, and being forgotten."""

import json
import time

import pytest

from harness.boards import WALL, tiles
from harness.peeking import layout_of, win_cleanly
from harness.server import Server, Servers, http_request

pytestmark = [pytest.mark.threaded, pytest.mark.on_both_engines]


def test_a_person_is_made_an_operator_an_owner_and_blocked(server: Server) -> None:
    ada = server.join("Ada", "den", create={}, password="sesame")
    bo = server.join("Bo")
    person, profile = str(bo.welcome["person"]), bo.welcome["profile"]
    assert server.table("players", "main")[0]["person"] == person
    assert server.admin("op", person).returncode == 0
    bo.event("joined", player=bo.id, operator=True)
    in_den = server.join("Bo", "den", profile=profile)
    in_den.request("mute", player=ada.id)
    server.admin("deop", person)
    in_den.until(lambda: not in_den.players[in_den.id].get("operator"), "the role to go")
    assert in_den.refusal("kick", player=ada.id).reason == "host_only"

    cy = server.person(name="Cy", enrol=True).greeting
    assert server.admin("owner", "den", str(cy["person"])).returncode == 0
    ada.event("moderated", action="made_host", name="Cy")
    heir = server.join("Cy", "den", profile=cy["profile"])
    assert heir.room["owner"] == heir.id
    for command in ["owner", "main", person], ["owner", "nowhere", person], ["owner", "den", "7"], ["op", "Bo"]:
        assert server.admin(*command).returncode == 1

    server.admin("block-person", person)
    for player in bo, in_den:
        player.until_closed()
        assert player.errors[-1]["reason"] == "person_blocked"
    assert server.turns_away("Bo", "den", token=in_den.welcome["token"]) == "banned"
    assert server.turns_away("Bo", "new", create={}, profile=profile) == "banned"
    server.admin("unblock-person", person)
    assert server.join("Bo", profile=profile).id == bo.id


def test_a_room_for_invited_people(server: Server) -> None:
    ada = server.join("Ada", "den", create={}, password="sesame")
    regular = server.join("Bo", "den", password="sesame")
    assert regular.refusal("invite").reason == "owner_only"
    ada.request("configure", invited_only=True)
    assert server.rooms()["den"]["invited_only"]
    assert server.refusal("Eve", "den", password="sesame").reason == "not_invited"
    assert server.join("Bo", "den", token=regular.welcome["token"]).id == regular.id

    invitation = ada.fetch("invitation", "invite", hours=1)
    guest = server.join("Cy", "den", invitation=invitation)
    server.join("Di", "nook", create={"invited_only": True})
    assert server.refusal("Cy", "nook", invitation=invitation).reason == "not_invited"
    (listed,) = ada.fetch("invitations", "invitations")
    assert (listed["uses"], listed["expires"] - listed["made"]) == (1, 3600)
    assert ada.fetch("invitations", "revoke", invitation=listed["id"]) == []
    assert server.refusal("Eve", "den", invitation=invitation).reason == "invitation_ended"
    assert server.join("Cy", "den", profile=guest.welcome["profile"], invitation=invitation).id == guest.id
    assert invitation not in server.log()

    bot = server.join("Bot", "den", bot=True, sponsor=ada.welcome["token"])
    assert "person" not in bot.welcome
    assert server.refusal("Eve", "den", token=bot.welcome["token"]).reason == "not_invited"
    stand_in = server.join("Eve")
    assert stand_in.refusal("configure", invited_only=True).reason == "owner_only"


def test_a_server_for_invited_people(servers: Servers) -> None:
    server = servers.start("--invited-only", "--no-rate-limits")
    assert server.refusal("Eve").reason == server.refusal("Eve", "den", create={}).reason == "server_not_invited"
    assert server.rooms() == {} and server.table("people") == []
    link = server.admin("invite", "main", "0").stdout.strip()
    assert link.startswith(server.url() + "#invite=")

    ada = server.join("Ada", invitation=link.partition("=")[2])
    den = server.join("Ada", "den", create={}, profile=ada.welcome["profile"])
    listing = http_request(server.port, "/api/rooms", headers={"Isosweep-Profile": ada.welcome["profile"]})[1]
    assert {room["name"] for room in json.loads(listing)["rooms"]} == {"main", "den"}
    assert server.refusal("Eve", "den", invitation=den.fetch("invitation", "invite")).reason == "server_not_invited"
    assert server.join("Bot", "den", bot=True, sponsor=den.welcome["token"])
    assert server.join("Ada", link_code=ada.fetch("link_code", "link")).id == ada.id

    first = server.table("invitations")[0]
    assert (first["room"], first["expires"], first["uses"]) == ("main", "never", "1")
    assert server.admin("revoke", first["id"]).returncode == 0
    assert server.refusal("Eve", invitation=link.partition("=")[2]).reason == "invitation_ended"


def test_a_new_password_keeps_out_the_kicked_and_can_sign_everyone_out(server: Server) -> None:
    ada = server.join("Ada", "den", create={}, password="one")
    bo, eve = (server.join(name, "den", password="one") for name in ("Bo", "Eve"))
    ada.request("kick", player=eve.id)
    ada.request("set_password", password="two")
    for secret in "token", "profile":
        assert server.turns_away("Eve", "den", **{secret: eve.welcome[secret]}) == "wrong_password"
    bo = server.join("Bo", "den", profile=bo.welcome["profile"])
    invitation = ada.fetch("invitation", "invite")

    ada.request("set_password", password="three", sign_out=True)
    bo.until_closed()
    assert bo.errors[-1]["reason"] == "signed_out"
    assert server.turns_away("Bo", "den", token=bo.welcome["token"], password="two") == "wrong_password"
    assert server.refusal("Bo", "den", invitation=invitation).reason == "invitation_ended"
    assert server.join("Bo", "den", profile=bo.welcome["profile"], password="three").id == bo.id
    ada.request("chat", text="Still here")


def stored_bytes(server: Server) -> bytes:
    server.stop()
    return server.stored()


def test_being_forgotten_erases_the_name_the_address_and_the_chat(server: Server) -> None:
    zed = server.join("Zebedee", "den", source="127.0.0.99", create={"width": 9, "height": 9, "mines": 10})
    bo = server.join("Bo", "den")
    bo.request("reveal", x=4, y=4)
    time.sleep(0.5)  # Others' reveals are ignored for that long.
    for x, y in tiles(layout_of(server, bo), "."):
        zed.send("reveal", x=x, y=y)
    zed.until(lambda: zed.result, "the result")
    assert [row["team"] for row in server.table("times")] == ["Zebedee, Bo"]
    zed.request("new_game", settings={"layout": WALL})
    zed.request("reveal", x=0, y=0)
    zed.request("chat", text="My secret")
    racing = server.join("Zebedee", "race", source="127.0.0.99", profile=zed.welcome["profile"],
                         create={"mode": "race", "layout": WALL})
    racing.request("team", team=1)
    rival = server.join("Cy", "race")

    server.person(zed).request("forget")
    zed.until_closed()
    assert zed.errors[-1]["reason"] == "forgotten"
    bo.event("moderated", action="forgotten", player=zed.id)
    bo.until(lambda: bo.scores.get(zed.id, {}).get("name") == "Anonymous", "the scoreboard")
    bo.request("reveal", x=4, y=0)
    rival.until(lambda: "Zebedee" not in str(rival.standings), "the standings")
    newcomer = server.join("Di", "den")
    assert "chat" not in newcomer.welcome and newcomer.room["owner"] == 0
    assert all(b"human Anonymous" in bo.replay(game=game) for game in (1, 2))
    assert [row["team"] for row in server.table("times")] == ["Anonymous, Bo"]
    assert "person" not in server.person(zed).greeting
    stored = stored_bytes(server)
    assert b"Zebedee" not in stored and b"127.0.0.99" not in stored and b"Anonymous" in stored


@pytest.mark.parametrize("command, left", [("forget", ["Anonymous", "Bo"]), ("remove-time", ["Bo"]),
                                           ("close", ["", "Bo"])])
def test_a_name_taken_off_the_best_times_leaves_other_rooms_results(server: Server, command: str,
                                                                    left: list[str]) -> None:
    beginner = {"width": 9, "height": 9, "mines": 10}
    zed = server.join("Zebedee", "den", create=beginner)
    win_cleanly(server, zed)
    subject = {"forget": str(zed.welcome["person"]), "remove-time": server.table("times")[0]["id"], "close": "den"}
    result = win_cleanly(server, server.join("Bo", "nook", create=beginner))
    assert sorted(row["team"] for row in result["best_times"]) == ["Bo", "Zebedee"]

    assert server.admin(command, subject[command]).returncode == 0
    newcomer = server.join("Di", "nook")
    newcomer.sync()
    assert newcomer.result and sorted(row["team"] for row in newcomer.result["best_times"]) == left


def test_being_forgotten_lifts_no_ban_mute_or_block(server: Server) -> None:
    hosts = {room: server.join("Host", room, create={}) for room in ("club", "nook")}
    eve = server.join("Evelyn", source="127.0.0.2")
    profile = eve.welcome["profile"]
    for room, order in ("club", "ban"), ("nook", "mute"):
        hosts[room].request(order, player=server.join("Evelyn", room, "127.0.0.2", profile=profile).id)
    assert server.admin("forget", str(eve.welcome["person"])).returncode == 0
    hosts["club"].event("moderated", action="forgotten")
    assert [ban["name"] for ban in hosts["club"].fetch("bans", "bans")] == ["Anonymous"]
    assert b"Evelyn" not in stored_bytes(server)
    server.start()
    assert server.turns_away("New", "club", "127.0.0.2") == "banned"
    assert server.turns_away("New", "club", "127.0.0.3", profile=profile) == "banned"
    assert server.join("New", "nook", "127.0.0.3", profile=profile).refusal("chat", text="Boo").reason == "muted"

    blocked = server.join("Mal", source="127.0.0.4")
    for command in "block-person", "forget":
        server.admin(command, str(blocked.welcome["person"]))
    assert server.turns_away("Mal", profile=blocked.welcome["profile"]) == "banned"
