"""One person in every room, their names, and what a token alone is good for."""

import http.client
import json
import shutil
from pathlib import Path

import pytest

from harness.boards import WALL
from harness.player import Player, Refused
from harness.programs import LOOPBACK
from harness.server import Server, Servers

pytestmark = pytest.mark.on_both_engines

DATABASES = Path(__file__).parents[1] / "databases"


def test_a_profile_is_one_person_in_every_room_under_any_name(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": WALL}, password="sesame")
    ada.request("reveal", x=0, y=0)
    profile, person = ada.welcome["profile"], ada.welcome["person"]
    ada.leave()
    server.restart()

    back = server.join("Lady L", "den", profile=profile)
    assert (back.id, back.room["owner"], back.welcome["person"]) == (ada.id, ada.id, person)
    assert back.welcome["token"] == ada.welcome["token"]
    back.until(lambda: back.scores, "the scores")
    assert (back.scores[ada.id]["name"], back.scores[ada.id]["revealed"]) == ("Lady L", 6)
    assert server.join("Ada", profile=profile).welcome["person"] == person
    assert server.join("Bo").welcome["person"] != person
    assert server.join("Cy", profile="unknown").welcome["profile"] != "unknown"

    server.stop()
    stored = b"".join(file.read_bytes() for file in server.data.iterdir() if file.is_file())
    assert profile.encode() not in stored and profile not in server.log()


def test_a_name_belongs_to_whoever_played_under_it_first(server: Server) -> None:
    lurker = server.join("Ada", "den", create={"layout": WALL})
    lurker.request("delete_room")
    lurker.until_closed()
    ada = server.join("Ada", "den", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    lurker = server.join("Bo", "den")
    for player in ada, lurker:
        player.leave()
    server.restart()

    def name_of(player: Player) -> str:
        return str(player.players[player.id]["name"])

    assert name_of(server.join("ADA", "den")) == "ADA 2"
    assert name_of(server.join("Bo", "den")) == "Bo"
    assert name_of(server.join("Ada", "den", profile=ada.welcome["profile"])) == "Ada"
    assert name_of(server.join("Ada")) == "Ada"


def test_a_token_alone_gives_its_player_and_nothing_more(server: Server) -> None:
    ada = server.join("Ada", "den", create={})
    server.join("Ada", profile=ada.welcome["profile"])
    assert server.admin("op", str(ada.welcome["person"])).returncode == 0
    token = ada.welcome["token"]

    thief = server.join("Eve", "den", token=token)
    assert thief.id == ada.id and "profile" not in thief.welcome and not thief.players[thief.id].get("operator")
    assert thief.refusal("link").reason == "needs_profile"
    eve = server.join("Eve")
    assert server.join("Eve", "den", profile=eve.welcome["profile"], token=token).id != ada.id
    server.person(eve).request("claim", tokens=[{"room": "den", "token": token}])
    assert server.join("Ada", "den", profile=ada.welcome["profile"]).id == ada.id
    assert [row["name"] for row in server.table("people") if row["operator"] == "yes"] == ["Ada"]


@pytest.mark.on_sqlite_only
def test_the_tokens_of_an_earlier_release_become_a_persons(servers: Servers, tmp_path: Path) -> None:
    shutil.copyfile(DATABASES / "version-2.db", tmp_path / "isosweep.db")
    tokens = json.loads((DATABASES / "version-2.json").read_text())["tokens"]
    server = servers.start("--no-rate-limits", "--keep-rooms-days", "never", data=tmp_path)
    # Its client goes on for a while, and ignores the profile that it is given.
    old_client = server.join("Ada", "race", token=tokens["race"])
    assert "profile" in old_client.welcome

    ada = server.join("Ada", "won", token=tokens["won"])
    profile = ada.welcome["profile"]
    assert server.join("Ada", "frozen", profile=profile, token=tokens["frozen"]).welcome["seq"] == 41
    server.person(ada).request("claim", tokens=[{"room": room, "token": token} for room, token in tokens.items()])
    for room in "won", "frozen", "race":
        back = server.join("Ada", room, profile=profile)
        assert back.id == back.room["owner"] and back.players[back.id]["name"] == "Ada"
    assert len(server.table("people")) == 1
    assert {room["name"] for room in server.person(ada).request("rooms")["rooms"]} == set(tokens)


def test_an_address_makes_only_so_many_people(servers: Servers) -> None:
    server = servers.start()
    ada = server.join("Ada")
    made = 1
    with pytest.raises(Refused) as refused:
        while made < 400:
            person = server.person(enrol=True)
            person.request("forget")
            person.connection.close()
            made += 1
    assert refused.value.reason == "too_many_people" and made >= 200
    assert server.refusal("Bo").reason == "too_many_people"
    assert server.join("Ada", "den", create={}, profile=ada.welcome["profile"]).id == 1
    assert server.join("Cy", source="127.0.0.2").welcome["profile"]


def test_the_cookie_is_honoured_only_from_the_servers_own_page(servers: Servers, tmp_path: Path) -> None:
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text('<base href="./">')
    server = servers.start("--web-root", str(tmp_path / "site"), "--allow-origin", "*")
    own = f"http://{LOOPBACK}:{server.port}"
    ada = server.join("Ada")

    def keep(headers: dict[str, str]) -> tuple[int, str]:
        connection = http.client.HTTPConnection(LOOPBACK, server.port)
        connection.request("GET", "/profile", headers=headers)
        with connection.getresponse() as response:
            return response.status, response.headers.get("Set-Cookie", "")

    given = {"Isosweep-Profile": ada.welcome["profile"]}
    assert keep(given) == (403, "")
    assert keep({**given, "Isosweep-Origin": own, "Origin": "http://other.example"}) == (403, "")
    assert keep({"Isosweep-Profile": "x; Domain=example.org", "Isosweep-Origin": own}) == (400, "")
    cookie, *attributes = keep({**given, "Isosweep-Origin": own})[1].split("; ")
    assert attributes == ["Max-Age=34560000", "HttpOnly", "SameSite=Strict"]

    def welcome(origin: str | None) -> dict[str, object]:
        headers = {"Cookie": f"other=1; {cookie}", **({"Origin": origin} if origin else {})}
        return Player(server.connect(headers=headers), "Ada").welcome

    assert welcome(own)["person"] == ada.welcome["person"] and "profile" not in welcome(own)
    for origin in None, "http://other.example", f"http://{LOOPBACK}:{server.port + 1}":
        assert welcome(origin)["person"] != ada.welcome["person"]
