"""Games that run in the page itself, and the private room for those that cannot."""

import json

from board_window import Board
from browser.tab import Tab, Tabs, flag_a_tile, link
from harness.boards import WALL, WALL_OPENED, tiles
from harness.server import Server

# Keeps what the page showed in the first frame that it drew after each press or release.
WATCH_FRAMES = """{
    let latest;
    window.revealedAfter = {};
    Object.defineProperty(window, 'isosweepDescription', { get: () => latest, set(json) {
        latest = json;
        const { button_events, scene } = JSON.parse(json);
        revealedAfter[button_events] ??= scene?.revealed;
    } });
}"""


def open_solo(tab: Tab, site: Server) -> Board:
    tab.open(link(site.port) + "?screen=solo&name=Ada")
    tab.wait_screen("game")
    tab.wait_still()
    return Board(tab)


def start_game(tab: Tab, width: int, height: int, mines: int, *choices: str) -> None:
    for selector in ("#menu", "#open-new-game") if tab.phone else ("#new",):
        tab.click(selector)
    for name, number in ("width", width), ("height", height), ("mines", mines):
        tab.fill(f"#new-{name}", str(number))
    for choice in choices:
        tab.click(choice)
    tab.click("#start-game")
    tab.wait_gone("#new-game")


def rooms_on(site: Server) -> list[str]:
    return sorted(room["room"] for room in site.table("rooms"))


def test_a_solo_game_needs_no_room_and_every_move_outlasts_a_reload(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.before_load(WATCH_FRAMES)
    board = open_solo(tab, site)
    board.click(4, 4)
    assert tab.evaluate("revealedAfter[2]") > 0, "the click's own frame shows its tiles"
    flag_a_tile(tab)
    rows = board.rows()
    tab.reload()
    tab.wait_screen("game")
    board.wait_rows(rows)

    tab.click("#hint")
    tab.wait_for("#coach.hint")
    tab.click("#pause-game")
    tab.click("#unpause")
    tab.wait_gone("#paused")
    ((x, y),) = tiles(rows, "F")
    board.click(x, y, button=3)
    board.wait_cell(x, y, "#")
    rows = board.rows()
    for selector in "#menu", "#add-bot", "#resume":
        tab.click(selector)
    tab.wait_until(lambda: board.rows() != rows, "the bot's move")
    start_game(tab, 5, 5, 0)
    board.wait_rows(["#" * 5] * 5)
    board.click(2, 2)
    tab.wait_text("#result", "Board cleared!")
    won = tab.scene()["game"]
    tab.click("#watch-replay")
    tab.wait_screen("replay")
    tab.key("Escape")
    tab.click("#retry-board")
    tab.wait_until(lambda: tab.scene()["game"] > won, "the same board again")
    assert rooms_on(site) == ["main"] and tab.room_sockets() == 0


def test_only_a_larger_board_gets_a_private_room_and_both_games_are_kept(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    open_solo(tab, site)
    start_game(tab, 256, 256, 13_000, "#mode-expedition")
    tab.wait_until(lambda: tab.scene()["revealed"] > 0, "the landing")
    assert rooms_on(site) == ["main"]

    start_game(tab, 257, 256, 13_000)
    tab.wait_until(lambda: len(rooms_on(site)) == 2 and tab.screen() == "game" and tab.scene()["revealed"] > 0,
                   "the larger board")
    assert len(rooms_on(site)[1]) == len("solo-") + 20 and list(site.rooms()) == ["main"]
    revealed = tab.scene()["revealed"]
    tab.reload()
    tab.wait_screen("game")
    assert tab.scene()["revealed"] == revealed and tab.room_sockets() == 3

    start_game(tab, 9, 9, 10, "#mode-classic")
    tab.wait_text("#notice", "under My rooms")
    Board(tab).wait_rows(["#" * 9] * 9)
    for selector in "#menu", "#leave", "#my-rooms", ".join":
        tab.click(selector)
    tab.wait_screen("game")
    assert tab.scene()["revealed"] == revealed


def test_a_slow_board_is_made_in_a_worker(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    tab.before_load("""window.Worker = class extends Worker { constructor(url) { super(url); window.worked = true; } };
                       { const now = performance.now.bind(performance); let late = 0;
                         performance.now = () => now() + (late += window.slow ? 40 : 0); }""")
    board = open_solo(tab, site)
    start_game(tab, 30, 16, 99, "#level-hard")
    board.wait_rows(["#" * 30] * 16)
    tab.wait_still()
    tab.evaluate("window.slow = true")
    board.click(15, 8)
    tab.evaluate("window.slow = false")
    tab.wait_until(lambda: tab.scene()["revealed"] > 0, "the opening")
    assert tab.evaluate("window.worked")


def test_a_game_that_an_earlier_page_left_on_the_server_goes_on_there(site: Server, open_tab: Tabs) -> None:
    earlier = site.join("Ada", "solo-earlier", create={"layout": WALL, "listed": False})
    earlier.request("reveal", x=0, y=0)
    settings = f'1:version = 1\nname = "Ada"\ntoken = solo:solo-earlier {earlier.token} "Ada"\n'
    tab = open_tab()
    tab.before_load(f"localStorage['isosweep/settings/settings.ini'] ??= {json.dumps(settings)}")
    board = open_solo(tab, site)
    board.wait_rows(WALL_OPENED)
    board.click(4, 0)
    tab.wait_text("#result", "Board cleared!")

    tab.reload()
    tab.wait_screen("game")
    assert tab.scene()["revealed"] == 0, "once it is over, Solo is the page's own"


def test_a_full_storage_is_reported_and_catches_up_when_there_is_room(site: Server, open_tab: Tabs) -> None:
    tab = open_tab()
    board = open_solo(tab, site)
    tab.evaluate("""for (let size = 1 << 22, key = 0; size > 0; size >>= 1) {
        try { for (;;) localStorage[`filler${key++}`] = 'x'.repeat(size); } catch (full) { }
    }""")
    board.click(4, 4)
    tab.wait_text("#notice", "not being saved")
    tab.evaluate("localStorage.removeItem('filler0')")
    flag_a_tile(tab)
    rows = board.rows()
    tab.reload()
    tab.wait_screen("game")
    board.wait_rows(rows)


def test_a_phone_plays_lanterns_with_a_bot_and_no_server(site: Server, open_tab: Tabs) -> None:
    phone = open_tab.phone()
    board = open_solo(phone, site)
    start_game(phone, 9, 9, 10, "#mode-lanterns")
    phone.wait_text("#banner-title", "needs two players")
    phone.click("#banner-action")
    phone.wait_text("#banner-title", "Tap a tile")
    phone.wait_still()
    board.click(4, 4)
    phone.wait_until(lambda: "b" in "".join(board.rows()), "the bot's lanterns")
    assert phone.room_sockets() == 0
