"""Reloads, bookmarks, Back, and leaving for another page."""

import pytest

from board_window import Board
from browser.conftest import SITE
from browser.tab import Tab, Tabs, enter, link
from harness.boards import WALL, WALL_OPENED
from harness.server import Server, Servers


def view_of(tab: Tab) -> list[float]:
    scene = tab.scene()
    return [scene["zoom"], scene["turns"], *scene["centre"]]


def test_a_spectator_comes_back_as_one_to_the_same_view(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host", "den", create={"width": 60, "height": 40, "mines": 300})
    tab = open_tab()
    tab.open(link(site.port, name="Ada"))
    tab.click("#room-den .watch")
    tab.wait_address("/rooms/den?watch")
    tab.wait_still()
    fitted = view_of(tab)
    tab.key("e")
    tab.move_to(300, 350)
    tab.wheel(4)
    tab.wait_still()
    view = view_of(tab)
    assert all(now != before for now, before in zip(view, fitted))

    def by_bookmark() -> None:
        tab.open(link(site.port))
        tab.open(link(site.port, "den") + "?watch")

    for come_back in tab.reload, by_bookmark:
        come_back()
        tab.wait_screen("game")
        assert view_of(tab) == pytest.approx(view, abs=0.01)
    host.sync()
    assert [event.get("spectator") for event in host.events_of("joined") if event["name"] == "Ada"] == [True] * 3

    tab.open(link(site.port))
    host.request("new_game", settings={"width": 9, "height": 9, "mines": 10})
    tab.open(link(site.port, "den") + "?watch")
    tab.wait_screen("game")
    assert tab.scene()["turns"] == 0, "a view belongs to its game"


def test_an_operator_is_asked_for_the_password_which_is_kept_nowhere(servers: Servers, open_tab: Tabs) -> None:
    site = servers.start("--no-rate-limits", "--web-root", SITE, "--operator-password", "sesame")
    host = site.join("Host", "den", create={"layout": WALL})
    tab = open_tab()

    def sign_in() -> None:
        tab.fill("#password", "sesame")
        tab.key("Enter")
        tab.wait_gone("#password")

    def wait_role(operator: bool) -> None:
        host.until(lambda: [player.get("operator", False) for player in host.players.values()
                            if player["name"] == "Ada"] == [operator], "Ada's role")

    tab.open(link(site.port, name="Ada"))
    tab.click("#operator")
    sign_in()
    tab.wait_for("#operator:checked")
    tab.click("#room-den .join")
    tab.wait_screen("game")
    wait_role(True)
    tab.reload()
    tab.wait_text("#operator-again", "You were an operator")
    wait_role(False)
    sign_in()
    wait_role(True)
    assert "sesame" not in tab.evaluate("JSON.stringify([location, history.state, localStorage, sessionStorage])")


def test_back_closes_a_dialog_and_then_goes_a_screen_back(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.open(link(site.port, name="Ada"))
    tab.click("#room-main .join")
    tab.wait_screen("game")
    tab.click("#menu")
    tab.click("#open-controls")
    tab.wait_address("/rooms/main", entries=4)
    tab.go(-1)
    tab.wait_gone("#controls")
    assert tab.find("#game-menu")
    tab.go(-1)
    tab.wait_gone("#game-menu")

    # A dialog that is closed in another way leaves no entry behind, and nor does one that a reload closes.
    for close in lambda: tab.click("#resume"), tab.reload:
        tab.click("#menu")
        tab.wait_address("/rooms/main", entries=3)
        close()
        tab.wait_screen("game")
        tab.wait_address("/rooms/main", entries=2)
    tab.go(-1)
    tab.wait_screen("lobby")
    tab.go(1)
    tab.wait_screen("game")
    tab.click("#menu")
    tab.click("#leave")
    tab.wait_address(f"{site.port}/", entries=1)

    tab.click("#back")
    tab.click("#history")
    tab.wait_address("/?screen=history", entries=3)
    tab.reload()
    tab.wait_screen("history")
    for screen in "title", "lobby":
        tab.go(-1)
        tab.wait_screen(screen)


def test_going_to_another_page_leaves_the_room_and_coming_back_rejoins(site: Server, open_tab: Tabs) -> None:
    host = site.join("Host", "wall", create={"layout": WALL})
    tab = open_tab()
    enter(tab, link(site.port, "wall", "Ada"))
    ada = host.event("joined", name="Ada")["player"]
    tab.evaluate("window.kept = true")
    tab.call("Page.navigate", url=link(site.port, host="elsewhere.test") + "healthz")
    # Sooner than the server would give up on a silent connection.
    host.until(lambda: host.events_of("left"), "Ada to leave", timeout=10)
    host.request("reveal", x=0, y=0)

    tab.go(-1)
    host.until(lambda: ada in host.players, "Ada to return")
    assert tab.evaluate("window.kept"), "the page came from the back/forward cache"
    Board(tab).wait_rows(WALL_OPENED)
