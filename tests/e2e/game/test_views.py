"""What a client is sent follows what it looks at, whatever the size of the board or the crowd."""

import random

import pytest

from harness.boards import WALL, WALL_OPENED, random_layout
from harness.player import Player
from harness.server import Server, Servers

LARGEST = {"width": 8192, "height": 8192, "mines": 1, "no_guess": False}


def patches(player: Player) -> int:
    return sum(len(message.get("tiles", [])) for message in player.received)


def test_no_tiles_are_sent_before_a_view(server: Server) -> None:
    ada = server.join("Ada", "blind", create={"layout": WALL}, view=False)
    ada.request("reveal", x=0, y=0)
    assert ada.game["revealed"] == 6 and patches(ada) == 0
    ada.request("view", x=-100, y=-100, width=512, height=512)
    assert ada.rows() == WALL_OPENED


def test_tiles_out_of_view_are_sent_when_the_view_returns(server: Server) -> None:
    ada = server.join("Ada", "wide", create={"width": 1000, "height": 1000, "mines": 300_000, "no_guess": False})
    ada.request("reveal", x=1, y=1)
    ada.request("flag", x=400, y=400, on=True)
    bo = server.join("Bo", "wide")
    assert bo.cell(400, 400) == "F"
    bo.request("view", x=900, y=900, width=50, height=50)
    before = patches(bo)
    ada.request("flag", x=400, y=400, on=False)
    ada.request("flag", x=100, y=100, on=True)
    bo.sync()
    assert patches(bo) == before
    bo.request("view", x=0, y=0, width=512, height=512)
    assert bo.board.rows(0, 0, 512, 512) == ada.board.rows(0, 0, 512, 512)
    assert bo.owners[100, 100] == ada.id


def test_a_view_stays_in_force_when_the_next_board_is_larger(server: Server) -> None:
    ada = server.join("Ada", "grow", create={"layout": WALL})
    ada.request("new_game", settings={"layout": random_layout(random.Random(2), 255, 255, 0.2)})
    ada.request("flag", x=254, y=254, on=True)
    assert ada.cell(254, 254) == "F"


def test_the_overview_follows_the_board(server: Server) -> None:
    layout = ["." * 63 + "*" + "." * 66] * 64
    ada = server.join("Ada", "map", create={"layout": layout}, view=False)
    windows = [{"scale": scale, "x": 0, "y": 0, "width": 256, "height": 256} for scale in (8, 64)]
    ada.request("overview", windows=windows)
    ada.request("reveal", x=0, y=0)
    late = server.join("Late", "map", view=False)
    late.request("overview", windows=windows)
    for player in ada, late:
        player.until(lambda: player.overview[8].rows(0, 0, 7) == ["9" * 7] * 8, "the opened blocks")
        assert player.overview[8].rows(8) == ["0" * 9] * 8
        assert set(player.overview[8].rows(7, 0, 1)) <= set("78")
        player.until(lambda: player.overview[64].rows() == ["800"], "the coarse blocks")
        assert patches(player) == 0


def test_in_a_crowd_only_nearby_cursors_and_the_leaders_are_sent(server: Server) -> None:
    ada = server.join("Ada", "crowd", create={"width": 1024, "height": 1024, "mines": 400_000, "no_guess": False})
    ada.request("view", x=0, y=0, width=40, height=40)
    crowd = [server.join(f"Player {index}", "crowd", view=False) for index in range(45)]
    near, far = crowd[:2]
    for index, player in enumerate(crowd):
        player.request("flag", x=900, y=900 + index, on=True)
    far.request("cursor", x=1000, y=1000)
    near.request("cursor", x=10, y=10)
    ada.until(lambda: ada.cursors.get(near.id) == (10, 10), "the nearby cursor")
    assert far.id not in ada.cursors and len(ada.players) == 46
    ada.request("follow", player=far.id)
    ada.until(lambda: ada.cursors.get(far.id) == (1000, 1000), "the followed cursor")
    far.request("chat", text="over here")
    ada.event("chat", text="over here")
    last = crowd[-1]
    last.until(lambda: last.scores.get(last.id, {}).get("flags") == 1, "their own score")
    assert len(last.scores) <= 33


@pytest.mark.heavy
def test_the_largest_flood_finishes_while_another_room_answers(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--threads", "1", "--max-tiles", str(8192 * 8192))
    neighbour = server.join("Bo")
    ada = server.join("Ada", "planet", create=LARGEST)
    ada.request("reveal", x=0, y=0)
    answers_in_mid_flood = 0
    while ada.game["phase"] != "won":
        neighbour.request("flag", x=0, y=0, on=neighbour.cell(0, 0) == "#")
        ada.sync()
        answers_in_mid_flood += ada.game["phase"] == "playing"
    assert answers_in_mid_flood > 0 and ada.game["revealed"] == 8192 * 8192 - 1
    ada.request("view", x=8000, y=8000, width=512, height=512)
    ada.until(lambda: "#" not in "".join(ada.board.rows(8000, 8000)), "the far corner")


@pytest.mark.threaded
def test_a_thread_with_a_crowd_serves_everything_else(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--threads", "1")
    ada = server.join("Ada", "hall", create={"width": 300, "height": 300, "mines": 9000, "no_guess": False})
    crowd = [server.join("Guest", "hall", view=False) for _ in range(130)]
    for x in range(60):
        crowd[x].request("flag", x=x, y=0, on=True)
    assert server.rooms()["hall"]["players"] == 131
    server.join("Bo").request("flag", x=0, y=0, on=True)
    ada.until(lambda: ada.game["flags"] == 60)
    for player in crowd:
        player.leave()
    server.restart()
    assert server.join("Late", "hall").game["flags"] == 60


@pytest.mark.threaded
def test_rooms_on_several_threads_play_at_once(servers: Servers) -> None:
    server = servers.start("--no-rate-limits", "--threads", "4")
    settings = {"width": 30, "height": 16, "mines": 60, "lives": 0}
    hosts = [server.join("Host", f"room-{index}", create=settings) for index in range(8)]
    guests = [server.join("Guest", f"room-{index}") for index in range(8)]
    for y in range(16):
        for player in hosts:
            for x in range(30):
                player.ask("reveal", x=x, y=y)
        for player in guests:
            player.ask("hint", x=0, y=y)
            player.ask("chat", text="go on")
            player.send("cursor", x=0, y=y)
        assert len(server.rooms()) == 9 and server.get("/metrics")[0] == 200
    assert server.admin("announce", "Well played").returncode == 0
    for host, guest in zip(hosts, guests):
        host.until_phase("won")
        guest.until_rows(host.rows())
        guest.event("notice", text="Well played")
    for player in hosts[:4] + guests[:4]:
        player.leave()
    server.restart()
    assert all(server.join("Late", host.room["name"]).rows() == host.rows() for host in hosts)
