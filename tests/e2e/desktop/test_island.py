"""An island's goal, pins, gifts and atlas in a real window."""

import pytest

from board_window import join_board
from harness.island import SECTOR, clear_site, in_reach, set_out, site_of, untouched_sector, win
from harness.server import Servers
from window import Windows


@pytest.mark.heavy
def test_a_player_sets_a_goal_pins_lands_returns_and_keeps_the_island(servers: Servers, open_window: Windows) -> None:
    server = servers.start("--no-rate-limits")
    ada = set_out(server, 64, 700)
    lighthouse, camp = site_of(ada, "lighthouse"), site_of(ada, "camp")
    board = join_board(open_window, server, "den", "Bo", size=(1100, 650))
    window = board.window
    window.click("#open-island")
    window.click(f"#site-{lighthouse['x']}-{lighthouse['y']} .goal")
    window.click("#close-island")
    window.wait_text("#goal", f"{lighthouse['name']} Light")

    x, y = min(in_reach(server, ada, "*"), key=lambda tile: abs(tile[0] - 33) + abs(tile[1] - 33))
    board.hover(x, y)
    window.wait_text("#here", " left")
    window.key("k")
    window.fill("#words", "A mine, surely")
    window.key("Return")
    window.wait_gone("#pin-dialog")
    ada.until(lambda: [(pin["x"], pin["y"], pin["text"]) for pin in ada.pins] == [(x, y, "A mine, surely")], "the pin")
    board.click(x, y, button=3)
    board.wait_cell(x, y, "F")

    clear_site(server, ada, lighthouse)
    window.wait_text("#banner-title", f"{lighthouse['name']} Light is reached")
    across, down = untouched_sector(ada)
    window.key("i")
    window.click("#take-landing")
    window.key("0")
    window.wait_until(lambda: window.scene()["detail"] == "flat", "the whole island")
    board.hover(SECTOR * across + 8, SECTOR * down + 8)
    window.key("m")
    landing = ada.event("landing")
    assert (landing["x"] // SECTOR, landing["y"] // SECTOR) == (across, down)
    window.close()

    ada.until(lambda: len(ada.players) == 1, "him to leave")
    clear_site(server, ada, camp)
    ada.request("pin", x=0, y=0, text="Start here")
    window = open_window(server.url("den"), "--name", "Bo", size=(1100, 650), home=window.home)
    window.wait_text("#banner-text", "new pin")
    assert [round(along) for along in window.scene()["centre"]] == [x, y]
    window.click("#banner-action")
    window.click(".missed-pin .go")
    window.wait_until(lambda: max(window.scene()["centre"]) < 1, "the flight to the pin")

    win(server, ada)
    window.click("#open-atlas")
    window.click("#save-picture")
    window.wait_text("#notice", "saved as")
    (picture,) = window.home.rglob("isosweep-island-*.png")
    size, colours = window.run("convert", picture, "-format", "%wx%h %k", "info:").split()
    assert size == "2048x1152" and int(colours) > 5000
    window.close()

    window = open_window(size=(1100, 650), home=window.home)
    window.click("#atlas")
    window.wait_text("button.island", "Ada, Bo")
