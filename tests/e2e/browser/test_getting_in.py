"""Passwords, names and proxies, as a browser meets them."""

from browser.tab import Tabs, enter, link
from harness.faulty_link import FaultyLink
from harness.server import Server


def restart_with(site: Server, *flags: str) -> None:
    site.flags += flags
    site.restart()


def test_the_lobby_asks_for_the_servers_password_once_for_the_visit(site: Server, open_tab: Tabs) -> None:
    restart_with(site, "--password", "바깥 문 100%")
    tab = open_tab.phone()
    tab.open(link(site.port, name="Ada"))
    tab.wait_text("#password-prompt", "This server is locked")
    assert not tab.find("#room-main")
    tab.fill("#password", "typo")
    tab.click("#enter")
    tab.wait_text("#password-prompt .problem", "not right")
    tab.fill("#password", "바깥 문 100%")
    tab.click("#enter")
    tab.wait_for("#room-main")
    tab.click("#solo")
    tab.wait_screen("game")


def test_under_an_unknown_name_the_page_names_the_flag(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    for room in "", "main":
        tab.open(link(site.port, room, "Ada", host="evil.test"))
        tab.wait_text(".problem", "--public-url")
        assert not tab.find("#room-main")
    restart_with(site, "--public-url", f"http://mines.test:{site.port}")
    enter(tab, link(site.port, "main.", "Ada", host="mines.test"))


def test_a_socket_that_is_blocked_on_the_way_is_named(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.before_load("""window.WebSocket = class extends WebSocket {
        constructor(url) { super(url.replace('/rooms/', '/blocked/')); }
    }""")
    tab.open(link(site.port, "main", "Ada"))
    tab.wait_text(".problem", "must let WebSockets pass")


def test_no_socket_is_dialled_until_the_server_answers_again(site: Server, open_tab: Tabs) -> None:
    with FaultyLink(site.port) as network:
        tab = open_tab()
        enter(tab, link(network.port, "main", "Ada"))
        network.cut()
        tab.wait_until(lambda: len(tab.events("Network.loadingFailed")) >= 2, "two attempts")
        assert tab.room_sockets() == 1
        network.mend()
        tab.wait_until(lambda: tab.room_sockets() == 2, "the second socket")
        tab.wait_until(lambda: "econnecting" not in tab.text("#banner"), "the connection to return")
