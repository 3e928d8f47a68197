"""A second device: codes, mergers and signing out."""

import pytest

from harness.boards import WALL, win_wall
from harness.player import Refused
from harness.server import Server, Servers

pytestmark = [pytest.mark.threaded, pytest.mark.on_both_engines]


def test_a_code_makes_a_second_device_that_takes_over(server: Server) -> None:
    ada = server.join("Ada", "den", create={}, password="sesame", device="Laptop")
    code = ada.fetch("link_code", "link")
    assert server.person(link_code=code, peek=True).greeting == {"type": "reply", "link_name": "Ada"}

    phone = server.join("Ada", "den", link_code=f" {code.lower().replace('-', ' ')} ", device="Phone")
    assert (phone.id, phone.welcome["person"]) == (ada.id, ada.welcome["person"])
    assert phone.welcome["profile"] != ada.welcome["profile"] and phone.welcome["token"] != ada.welcome["token"]
    ada.until_closed()
    assert ada.errors[-1]["code"] == "replaced"
    assert server.refusal("Eve", link_code=code).reason == "wrong_link_code"
    assert code not in server.log()

    laptop = server.person(ada)
    devices = laptop.request("devices")["devices"]
    assert [(device["label"], device.get("this")) for device in devices] == [("Laptop", True), ("Phone", None)]
    open_on_phone = server.person(phone)
    pending = open_on_phone.request("link")["link_code"]
    server.person(server.join("Eve")).request("sign_out", device=devices[0]["id"])
    laptop.request("sign_out", device=devices[1]["id"])
    phone.until_closed()
    assert phone.errors[-1]["reason"] == "signed_out"
    assert open_on_phone.refusal("link").reason == "needs_profile"
    assert server.refusal("Eve", link_code=pending).reason == "wrong_link_code"
    for secret in "token", "profile":
        assert server.turns_away("Ada", "den", **{secret: phone.welcome[secret]}) == "wrong_password"
        assert server.join("Ada", "den", **{secret: ada.welcome[secret]}).id == ada.id


def test_of_two_who_use_a_code_at_once_one_gets_in(server: Server) -> None:
    code = server.join("Ada").fetch("link_code", "link")
    connections = [server.connect(room) for room in ("main", "@me")]
    for connection in connections:
        connection.send(f'{{"type": "join", "protocol": 1, "name": "Ada", "link_code": "{code}"}}')
    assert sorted("wrong_link_code" in (connection.receive(60) or "") for connection in connections) == [False, True]


def test_linking_keeps_both_records_and_both_peoples_bans(server: Server) -> None:
    host = server.join("Host", "club", create={})
    laptop = server.join("Ada", "den", source="127.0.0.2", create={"layout": WALL})
    win_wall(laptop)
    in_club = server.join("Ada", "club", source="127.0.0.2", profile=laptop.welcome["profile"])
    phone = server.join("Ada", "nook", source="127.0.0.3", create={"layout": WALL})
    win_wall(phone)
    host.request("ban", player=server.join("Eve", "club", source="127.0.0.3", profile=phone.welcome["profile"]).id)
    server.admin("op", str(phone.welcome["person"]))
    seen = server.person(laptop).request("results")["results"][-1]["number"]

    merged = server.person(phone, link_code=laptop.fetch("link_code", "link"))
    assert merged.greeting["person"] == laptop.welcome["person"]
    assert [result["room"] for result in merged.request("results")["results"]] == ["den", "nook"]
    assert [result["room"] for result in server.person(laptop).request("results", after=seen)["results"]] == ["nook"]
    assert {room["name"]: room["owner"] for room in merged.request("rooms")["rooms"]} == {"den": True, "nook": True}
    in_club.until_closed()
    assert in_club.errors[-1]["code"] == "banned"
    assert server.turns_away("Ada", "club", source="127.0.0.4", profile=laptop.welcome["profile"]) == "banned"
    assert server.turns_away("Ada", "club", source="127.0.0.4", token=in_club.welcome["token"]) == "banned"
    assert [row["operator"] for row in server.table("people")] == ["no", "no"]


def test_a_code_passes_no_server_password_and_guesses_count(servers: Servers) -> None:
    server = servers.start("--password", "sesame")
    ada = server.join("Ada", server_password="sesame")
    code, link = server.admin("link", str(ada.welcome["person"])).stdout.split()
    assert link == f"ws://127.0.0.1:{server.port}/#link={code}"
    assert server.turns_away("Ada", link_code=code) == "wrong_server_password"
    assert server.join("Ada", link_code=code, server_password="sesame").id == ada.id

    for _ in range(10):
        with pytest.raises(Refused, match="^not_allowed"):
            server.person(link_code="00000-00000", peek=True, server_password="sesame")
    waiting = server.connect("@me")
    waiting.send('{"type": "join", "protocol": 1, "name": "Eve", "link_code": "0", "server_password": "sesame"}')
    assert waiting.receive(1) is None


def test_a_person_has_only_so_many_devices(server: Server) -> None:
    ada = server.person(enrol=True)
    for _ in range(15):
        server.person(link_code=ada.request("link")["link_code"])
    assert server.refusal("Ada", link_code=ada.request("link")["link_code"]).reason == "too_many_devices"
