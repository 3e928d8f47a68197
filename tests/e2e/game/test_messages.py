"""A bad message gets an error that names the cause, changes nothing and disturbs nobody."""

import json

import pytest

from harness import schema
from harness.boards import WALL, WALL_OPENED
from harness.player import Player, Refused
from harness.schema import Json
from harness.server import Server

# Text, and a word that the error must hold.
MALFORMED = [
    ("", "JSON"),
    ("{", "JSON"),
    ("[]", "object"),
    ("null", "object"),
    ("{}", "type"),
    ('{"type":7}', "type"),
    ('{"type":"dance"}', "dance"),
    ('{"type":"reveal","x":4,"y":0} and more', "JSON"),
    ('{"type":"reveal","x":4,"y":0}\0', "NUL"),
    ('{"type":"reveal","x":1e999,"y":0}', "number"),
    ('{"type":"reveal","x":4,"y":0,"id":"seven"}', "id"),
    ('{"type":"chat","text":"\\ud800"}', "JSON"),
    ('{"type":"reveal","x":4,"y":0,"extra":' + "[" * 60_000 + "]" * 60_000 + "}", "deep"),
]

# Requests that the schema forbids too: the type, its fields, the error's code and a word in its message.
INVALID: list[tuple[str, Json, str, str]] = [
    ("reveal", {"x": 4}, "bad_message", '"y"'),
    ("reveal", {"x": "4", "y": 0}, "bad_message", '"x"'),
    ("reveal", {"x": 3.9, "y": 0}, "bad_message", '"x"'),
    ("reveal", {"x": True, "y": 0}, "bad_message", '"x"'),
    ("reveal", {"x": -1, "y": 0}, "out_of_bounds", "-1"),
    ("reveal", {"x": 2**32 + 4, "y": 0}, "out_of_bounds", "4294967300"),
    ("reveal", {"x": 2**70, "y": 0}, "out_of_bounds", '"x"'),
    ("flag", {"x": 4, "y": 0}, "bad_message", '"on"'),
    ("flag", {"x": 4, "y": 0, "on": 1}, "bad_message", '"on"'),
    ("view", {"x": 0, "y": 0, "width": 513, "height": 1}, "out_of_bounds", "512"),
    ("view", {"x": 0, "y": 0, "width": 1, "height": -1}, "out_of_bounds", "height"),
    ("overview", {"windows": [{"scale": 3, "x": 0, "y": 0, "width": 1, "height": 1}]}, "bad_message", "scale"),
    ("chat", {"text": ""}, "bad_message", "blank"),
    ("chat", {"text": "한" * 501}, "bad_message", "500"),
    ("configure", {"freeze_seconds": 61}, "bad_settings", "60"),
    ("new_game", {}, "bad_message", "settings"),
    ("new_game", {"settings": {"width": 0, "height": 9, "mines": 0}}, "bad_settings", "8192"),
    ("new_game", {"settings": {"width": 8193, "height": 1, "mines": 1}}, "bad_settings", "8192"),
    ("new_game", {"settings": {"width": 9, "height": 9, "mines": -1}}, "bad_settings", "mines"),
    ("new_game", {"settings": {"lives": -1}}, "bad_settings", "lives"),
    ("new_game", {"settings": {"layout": []}}, "bad_settings", "row"),
    ("new_game", {"settings": {"layout": [".?"]}}, "bad_settings", "*"),
    ("new_game", {"settings": {"layout": ["." * 256]}}, "bad_settings", "255"),
]

# Requests of the right shape that cannot be carried out.
IMPOSSIBLE: list[tuple[str, Json, str, str]] = [
    *[(kind, {"x": 5, "y": 0}, "out_of_bounds", "5 wide") for kind in ("reveal", "chord", "cursor", "marker", "hint")],
    ("flag", {"x": 0, "y": 3, "on": True}, "out_of_bounds", "3"),
    ("reveal", {"x": 4, "y": 0, "game": 99}, "stale_game", "game"),
    ("join", {"protocol": 1, "name": "Again"}, "bad_message", "join"),
    ("kick", {"player": 99}, "no_such_player", "99"),
    ("cancel", {}, "not_allowed", "board"),
    ("chat", {"text": "two\nlines"}, "bad_message", "control"),
    ("chat", {"text": "\x1b[2J"}, "bad_message", "control"),
    ("chat", {"text": "gnp.\u202eexe"}, "bad_message", "direction"),
    ("new_game", {"settings": {"width": 9, "height": 9, "mines": 81}}, "bad_settings", "80"),
    ("new_game", {"settings": {"width": 9, "mines": 1}}, "bad_settings", "height"),
    ("new_game", {"settings": {"width": 1025, "height": 1024, "mines": 1}}, "bad_settings", "1048576"),
    ("new_game", {"settings": {"layout": ["..", "."]}}, "bad_settings", "ow 2"),
    ("new_game", {"settings": {"layout": ["**"]}}, "bad_settings", "mine"),
    ("new_game", {"settings": {"layout": [".*"], "start": [1, 0]}}, "bad_settings", "start"),
]


def test_bad_messages_are_explained_and_harmless(server: Server) -> None:
    ada = server.join("Ada", "calm", create={"layout": WALL})
    bo = server.join("Bo", "calm")
    ada.request("reveal", x=0, y=0)

    for text, word in MALFORMED:
        ada.errors.clear()
        ada.connection.send(text)
        ada.until(lambda: ada.errors, f"an error for {text[:50]}")
        assert ada.errors[0]["code"] == "bad_message" and word in ada.errors[0]["message"], text[:50]
    for kind, fields, code, word in INVALID + IMPOSSIBLE:
        refused = ada.refusal(kind, **fields)
        assert refused.code == code and word in refused.message.replace(",", ""), (kind, fields, refused)

    for player in ada, bo, server.join("Cy", "calm"):
        player.sync()
        assert player.rows() == WALL_OPENED and player.game["id"] == 1 and player.game["flags"] == 0
    assert not bo.errors and {event["kind"] for event in bo.events} == {"joined"}


def test_the_schema_draws_the_same_line_as_the_server() -> None:
    for cases, valid in (INVALID, False), (IMPOSSIBLE, True):
        for kind, fields, _, _ in cases:
            assert schema.conforms("client_message", {"type": kind, **fields}) == valid, (kind, fields)


def test_unknown_fields_are_ignored(server: Server) -> None:
    ada = server.join("Ada", "later", create={"layout": WALL})
    ada.connection.send('{"type":"reveal","x":0,"y":0,"pressure":{"of":["a later client"]}}')
    ada.until_rows(WALL_OPENED)


def test_a_binary_message_is_refused(server: Server) -> None:
    ada = server.join("Ada")
    ada.connection.send(b'{"type":"reveal","x":0,"y":0}')
    ada.until(lambda: ada.errors, "an error")
    assert ada.errors[0]["code"] == "bad_message" and "text" in ada.errors[0]["message"]
    ada.sync()
    assert ada.game["phase"] == "ready"


def test_invalid_utf8_closes_the_connection(server: Server) -> None:
    ada = server.join("Ada")
    text_frame_with_zero_mask = b"\x81\x82\0\0\0\0"
    ada.connection.socket.sendall(text_frame_with_zero_mask + b"\xc3\x28")
    assert ada.until_closed() == 1007


def test_a_message_may_be_128_kib_and_no_more(server: Server) -> None:
    ada = server.join("Ada")
    ada.connection.send('{"type":"chat","text":"roomy"}'.ljust(128 * 1024))
    ada.event("chat", text="roomy")
    ada.connection.send('{"type":"chat","text":"too roomy"}'.ljust(128 * 1024 + 1))
    assert ada.until_closed() == 1009


def test_join_must_come_first(server: Server) -> None:
    connection = server.connect()
    connection.send('{"type":"reveal","id":5,"x":0,"y":0}')
    error = json.loads(connection.receive() or "")
    assert error["id"] == 5 and "join" in error["message"]
    assert server.join("Ada").game["phase"] == "ready"


def test_a_refused_join_says_why_and_leaves_nothing_behind(server: Server) -> None:
    cases: list[tuple[str, Json, str]] = [
        ("Ada", {"protocol": 2}, "unsupported_protocol"),
        ("Ada", {}, "no_such_room"),
        ("Ada", {"create": {"width": 3, "height": 3, "mines": 9}}, "bad_settings"),
        ("Ada", {"create": {"width": 2000, "height": 2000, "mines": 9}}, "bad_settings"),
        ("Ada", {"create": {}, "password": "x" * 257}, "bad_message"),
        *[(name, {"create": {}}, "bad_message") for name in ("", "  ", "\u200b", "a" * 33, "a\0", "a\tb", "\u2066a")],
    ]
    for name, fields, code in cases:
        with pytest.raises(Refused, match=f"^{code}"):
            Player(server.connect("new"), name, **fields)
    assert list(server.rooms()) == ["main"]


def test_names_and_chat_stay_text(server: Server) -> None:
    name, text = "\"'); DROP TABLE rooms;--{}%s\\", "<b>👩‍👩‍👧 ê한 \"{0}\" %n</b>"
    ada = server.join(name, "text", create={})
    ada.request("chat", text=text)
    ada.event("chat", player=ada.id, name=name, text=text)
    assert server.join("한" * 32, "text").welcome["chat"] == [{"player": ada.id, "name": name, "text": text}]
    assert name in server.admin("players", "text").stdout
    server.restart()
    ada = server.join(name, "text", token=ada.token)
    assert ada.players[ada.id]["name"] == name
