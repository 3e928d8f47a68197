"""What goes wrong in a browser, and how the player comes back."""

import pytest

from board_window import Board
from browser.tab import Tab, Tabs, enter, link
from harness.boards import WALL, WALL_OPENED
from harness.faulty_link import FaultyLink
from harness.player import Player
from harness.server import Server
from harness.waiting import wait_for


@pytest.fixture
def host(site: Server) -> Player:
    return site.join("Host", "wall", create={"layout": WALL})


def begin(tab: Tab, port: int) -> Board:
    board = enter(tab, link(port, "wall", "Ada"))
    board.click(0, 0)
    board.wait_rows(WALL_OPENED)
    return board


def finish_as_the_same_player(board: Board, host: Player) -> None:
    board.wait_rows(WALL_OPENED)
    board.click(4, 0)
    host.until(lambda: host.result, "the result")
    assert len({event["player"] for event in host.events_of("joined")} - {host.id}) == 1


def test_a_reload_leads_back_to_the_room(site: Server, host: Player, open_tab: Tabs) -> None:
    tab = open_tab()
    board = begin(tab, site.port)
    assert tab.evaluate("location.pathname + location.search") == "/rooms/wall?describe"
    tab.reload()
    tab.wait_screen("game")
    finish_as_the_same_player(board, host)


def test_a_tab_in_the_background_keeps_up_without_drawing(site: Server, host: Player, open_tab: Tabs) -> None:
    tab = open_tab()
    board = enter(tab, link(site.port, "wall", "Ada"))
    tab.call("Page.setWebLifecycleState", state="frozen")
    host.request("reveal", x=0, y=0)
    tab.call("Page.setWebLifecycleState", state="active")
    assert tab.evaluate("document.hidden")
    frames = tab.description()["frames"]
    tab.pass_time()
    assert tab.description()["frames"] == frames
    tab.call("Emulation.setFocusEmulationEnabled", enabled=True)
    finish_as_the_same_player(board, host)


@pytest.mark.parametrize("silent", [False, True])
def test_a_lost_network_is_noticed_and_outlived(site: Server, host: Player, open_tab: Tabs, silent: bool) -> None:
    with FaultyLink(site.port) as network:
        tab = open_tab()
        board = begin(tab, network.port)
        network.lose_answers() if silent else network.cut()
        tab.wait_text("#banner", "econnecting")
        network.cut()
        network.mend()
        tab.wait_until(lambda: "econnecting" not in tab.text("#banner"), "the connection to return")
        finish_as_the_same_player(board, host)


def test_a_lost_graphics_context_is_drawn_again(site: Server, host: Player, open_tab: Tabs) -> None:
    tab = open_tab()
    board = enter(tab, link(site.port, "wall", "Ada"))
    tab.wait_still()
    picture = tab.picture()
    tab.evaluate("""new Promise((lost) => {
        const canvas = document.querySelector('canvas');
        canvas.addEventListener('webglcontextlost', () => setTimeout(lost));
        (window.loser = canvas.getContext('webgl').getExtension('WEBGL_lose_context')).loseContext();
    })""")
    assert tab.picture() != picture
    tab.evaluate("loser.restoreContext()")
    wait_for(lambda: tab.picture() == picture, "the same picture")
    board.click(0, 0)
    finish_as_the_same_player(board, host)


def test_without_storage_the_game_carries_on(site: Server, host: Player, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.before_load("Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied'); } })")
    tab.open(link(site.port))
    tab.wait_text("#notice", "forbids storage")
    finish_as_the_same_player(begin(tab, site.port), host)


def test_without_webgl_a_sentence_says_so(site: Server, open_tab: Tabs) -> None:
    tab = open_tab("--disable-3d-apis", may_fail=True)
    tab.navigate(link(site.port))
    wait_for(lambda: "needs WebGL" in tab.evaluate("document.body?.innerText ?? ''"), "the sentence")


def test_a_download_that_fails_says_so(site: Server, open_tab: Tabs) -> None:
    tab = open_tab(language="ko", may_fail=True)
    tab.call("Network.setBlockedURLs", urls=["*.wasm"])
    tab.navigate(link(site.port))
    wait_for(lambda: "불러오지 못했습니다" in tab.evaluate("document.body?.innerText ?? ''"), "the sentence")
