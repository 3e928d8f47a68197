"""Finding one's way on a board and among its players, in a real window."""

import pytest

from board_window import Board, join_board
from harness.server import Server
from window import Windows


def test_the_last_tiles_are_counted_marked_and_flown_to(server: Server, open_window: Windows) -> None:
    # One click opens all but a safe tile in each of two corners, and a mine that nobody flags is no place to go.
    tiles = [["."] * 200 for _ in range(200)]
    for x, y in [(1, 0), (0, 1), (1, 1), (198, 199), (199, 198), (198, 198), (90, 110)]:
        tiles[y][x] = "*"
    friend = server.join("Bo", "last", create={"layout": ["".join(row) for row in tiles]})
    friend.request("reveal", x=100, y=100)
    window = join_board(open_window, server, "last", "Ada").window
    window.wait_until(lambda: window.text("#left") == "2" and window.scene()["last_places"] == 2, "two places")

    visited = set()
    for _ in range(2):
        window.key("u")
        tile = window.scene()["hovered"]
        window.wait_until(lambda: window.scene()["centre"] == tile, "the flight to end")
        assert window.scene()["detail"] == "blocks"
        visited.add(tuple(tile))
    assert visited == {(0, 0), (199, 199)}


@pytest.mark.heavy
def test_a_mine_hit_in_the_chat_leads_to_its_tile(server: Server, open_window: Windows) -> None:
    layout = ["." * 120] * 100 + ["." * 110 + "*" + "." * 9]
    friend = server.join("Bo", "hit", create={"layout": layout, "lives": 3})
    window = join_board(open_window, server, "hit", "Ada").window
    friend.request("reveal", x=110, y=100)
    friend.request("chat", text="Oops")
    window.wait_text("#chat", "Oops")
    window.click("#chat .place")
    window.wait_until(lambda: window.scene()["centre"] == [110, 100], "the camera to get there")
    assert all(name in window.text("#players") for name in ("Tiles", "Flags", "Hits"))


def test_a_player_chooses_a_free_colour_and_has_it_in_the_next_room(server: Server, open_window: Windows) -> None:
    friend = server.join("Bo")
    window = join_board(open_window, server, "main", "Ada").window
    window.click("#scoreboard .me")
    assert len(window.find_all("#colors .swatch:disabled")) == 1
    window.click("#color-7")
    friend.event("joined", name="Ada", color=6)
    window.close()

    other = server.join("Cy", "next", create={})
    open_window(server.url("next"), home=window.home).wait_screen("game")
    assert other.event("joined", name="Ada")["color"] == 6


def test_a_players_chat_can_be_hidden_and_shown_again(server: Server, open_window: Windows) -> None:
    window = join_board(open_window, server, "main", "Ada").window
    pest, friend = server.join("Cy"), server.join("Bo")
    pest.request("chat", text="first")
    window.wait_text("#chat", "first")

    def switch(button: str) -> None:
        window.key("p")
        window.click(f"#player-{pest.id} .{button}")
        window.key("Escape", "Return")

    switch("hide_chat")
    pest.request("chat", text="second")
    friend.request("chat", text="third")
    window.wait_text("#chat", "third")
    assert "first" not in window.text("#chat") and "second" not in window.text("#chat")
    window.key("Escape")
    switch("show_chat")
    window.wait_text("#chat", "first Cy second")


def test_a_hint_gives_way_to_the_tiles_under_its_words(server: Server, open_window: Windows) -> None:
    layout = [".*." * 10 if y % 3 == 1 else "." * 30 for y in range(30)]
    friend = server.join("Bo", "words", create={"layout": layout, "start": [15, 15], "lives": 0})
    window = join_board(open_window, server, "words", "Ada").window
    window.move_to(400, 300)
    window.wheel(10)
    window.key("h")
    window.wait_for("#coach.hint")
    left, top, _, height = window.wait_for("#coach-title")["box"]
    window.move_to(left + 60, top + height / 2)
    window.wait_for("#coach.shy")

    def flagged() -> bool:
        window.click_at(left + 60, top + height / 2, button=3)
        friend.sync()
        return bool(friend.game["flags"] > 0)

    window.wait_until(flagged, "a flag through the words")


def test_solo_has_nothing_that_needs_company(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=(800, 600))
    window.click("#solo")
    window.wait_screen("game")
    Board(window).hover(3, 3)
    window.key("m", "Return")
    Board(window).click(3, 3, button=3)
    Board(window).wait_cell(3, 3, "F")
    assert window.scene()["markers"] == 0
    assert [name for name in ("#chat", "#marker", "#scoreboard", "#follow-team", ".crown") if window.find(name)] == []

    Board(window).click(8, 8)
    window.wait_gone("#pause-game:disabled")
    window.key("p")
    window.wait_for("#paused")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_on_a_small_screen_the_board_has_most_of_the_room(server: Server, open_window: Windows, language: str) -> None:
    friend = server.join("Bo", "small", create={"layout": ["..*..", "..*..", "..*.."], "start": [0, 0]})
    window = join_board(open_window, server, "small", "Ada", size=(360, 640), language=language).window
    for width, height in [(360, 640), (640, 360)]:
        window.resize(width, height)
        panels = window.find_all("#game .plate")
        assert sum(panel["box"][2] * panel["box"][3] for panel in panels) < 0.25 * width * height
        window.click("#open-map")
        assert window.find("#minimap") and window.find("#scoreboard") and window.clipped() == []
        window.click("#open-chat")
        window.type(f"at {width}")
        assert window.clipped() == []
        window.key("Return")
        friend.event("chat", text=f"at {width}")
        window.wait_gone("#chat-field")
