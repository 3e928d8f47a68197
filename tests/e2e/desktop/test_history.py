"""What a real window keeps and offers around a game: the history, the pause, bots, retries and files."""

from pathlib import Path

import pytest

from board_window import Board, join_board
from harness.boards import WALL, WALL_OPENED, tiles
from harness.peeking import layout_of
from harness.server import Server, Servers
from window import Window, Windows

SMALL = (800, 600)
FIXTURE = Path(__file__).parents[2] / "client/history/version1.txt"


def home_with_history(home: Path, text: str) -> Path:
    file = home / "data/isosweep/history/history.txt"
    file.parent.mkdir(parents=True)
    file.write_text(text)
    return file


def clear_wall(board: Board) -> None:
    board.click(0, 0)
    board.wait_rows(WALL_OPENED)
    board.click(4, 0)
    board.window.wait_for("#result")


def leave_for_the_title(window: Window) -> None:
    window.click("#menu")
    window.click("#leave")
    for screen in ("lobby", "join"):
        window.wait_screen(screen)
        window.click("#back")
    window.wait_screen("title")


def test_a_game_enters_the_history_once_with_its_clicks_and_its_replay(open_window: Windows, server: Server) -> None:
    server.join("Owner", "wall", create={"layout": WALL})
    board = join_board(open_window, server, "wall", "Ada")
    board.window.wait_screen("game")
    board.click(2, 1, button=3)
    board.wait_cell(2, 1, "F")
    board.click(2, 1, button=3)
    board.wait_cell(2, 1, "#")
    clear_wall(board)
    board.window.wait_text("#result-efficiency", "50%")
    assert board.window.text("#result-clicks") == "4" and not board.window.find("#personal-best")
    board.window.close()

    window = open_window(server.url("wall"), size=SMALL, home=board.window.home)
    window.wait_text("#result-clicks", "4")
    leave_for_the_title(window)
    window.click("#history")
    window.wait_text("#games", "5 × 3, 3 mines: won in")
    assert window.text("#played") == "1"
    window.click("#games .watch")
    window.wait_screen("replay")
    window.key("Escape")
    window.click("#clear-history")
    window.click("#confirm")
    window.wait_for(".empty")
    assert not list((window.data / "history").iterdir())
    window.close()

    window = open_window(server.url("wall"), size=SMALL, home=board.window.home)
    window.wait_for("#result")
    leave_for_the_title(window)
    window.click("#history")
    window.wait_for(".empty")


def test_a_game_set_aside_is_told_once_to_its_players_and_counts_as_abandoned(open_window: Windows,
                                                                              server: Server) -> None:
    owner = server.join("Owner", "wall", create={"layout": WALL})
    board = join_board(open_window, server, "wall", "Ada")
    board.click(0, 0)
    board.wait_rows(WALL_OPENED)
    board.window.close()
    owner.request("new_game", settings={"layout": ["..*"]})

    window = open_window(server.url("wall"), size=SMALL, home=board.window.home)
    window.wait_text("#notice", "set aside")
    window.close()
    for home, history in [(board.window.home, "#games"), (None, ".empty")]:
        window = open_window(server.url("wall"), "--name", "Ada", size=SMALL, home=home)
        window.wait_screen("game")
        Board(window).click(2, 0, button=3)
        owner.until(lambda: owner.cell(2, 0) == "F")
        assert not window.find("#notice")
        owner.request("flag", x=2, y=0, on=False)
        leave_for_the_title(window)
        window.click("#history")
        window.wait_for(history)
        if home:
            assert "abandoned after" in window.text("#games") and "50% cleared" in window.text("#games")
            assert (window.text("#played"), window.text("#win-rate")) == ("1", "0%")
        window.close()


def test_a_replay_that_had_not_come_is_fetched_at_the_next_visit(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "wall", create={"layout": WALL})
    board = join_board(open_window, server, "wall", "Ada")
    clear_wall(board)
    board.window.wait_text("#result-clicks", "2")
    board.window.close()
    owner.request("new_game", settings={"layout": WALL})
    (replay,) = board.window.data.glob("history/*.isoreplay")
    replay.unlink()
    replay.with_name("history.txt").write_text(f"game {replay.stem} 0 1 5 3 3 0 900 2 0 1 0 0 0 1 0 0\n")
    open_window(server.url("wall"), size=SMALL, home=board.window.home).wait_until(replay.exists, "the replay")


@pytest.mark.heavy
def test_games_that_end_faster_than_replays_are_served_all_get_theirs(open_window: Windows, servers: Servers) -> None:
    server = servers.start()
    server.join("Owner", "den", create={"layout": ["..*"]})
    board = join_board(open_window, server, "den", "Ada")
    # One more than a server's burst.
    for game in range(6):
        if game:
            server.join(f"Starter {game}", "den").request("new_game", settings={"layout": ["..*"]})
        board.wait_rows(["###"])
        board.click(0, 0)
        board.window.wait_for("#result")
    board.window.wait_until(lambda: len(list(board.window.data.glob("history/*.isoreplay"))) == 6, "six replays")


def test_the_history_shows_rates_streaks_bests_and_charts(open_window: Windows, tmp_path: Path) -> None:
    home_with_history(tmp_path, FIXTURE.read_text() + "game 15 torn\n")
    window = open_window("--name", "Ada", size=SMALL, home=tmp_path)
    window.click("#history")
    window.wait_text(".problem", "Line 7")
    assert [window.text(f"#{name}") for name in ("played", "win-rate", "streak", "longest-streak")] \
        == ["4", "75%", "1", "2"]
    assert "Beginner 0:08.00" in window.text("#personal-bests")
    window.click("#tab-beginner")
    window.wait_text("#time-chart", "Time, last 2 wins 0:12.50 0:08.00")
    assert window.text("#rate-chart").endswith("1.50 1.20") and window.text("#win-rate") == "100%"


def test_a_personal_best_is_announced(open_window: Windows, server: Server, tmp_path: Path) -> None:
    home_with_history(tmp_path, "isosweep-history 1\ngame 1 1798200000 1 9 9 10 1 3000000 15 20 1 1 0 0 1 0 0\n")
    owner = server.join("Owner", "den", create={"width": 9, "height": 9, "mines": 10})
    board = Board(open_window(server.url("den"), "--name", "Ada", size=SMALL, home=tmp_path))
    board.window.wait_screen("game")
    board.click(4, 4)
    board.wait_cell(4, 4, "0")
    for x, y in tiles(layout_of(server, owner), "."):
        if board.rows()[y][x] == "#":
            board.click(x, y)
            board.wait_cell(x, y, "012345678")
    board.window.wait_text("#personal-best", "A personal best! It was 50:00.00.")


def test_a_solo_pause_covers_the_board_and_stops_the_clock(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL)
    window.click("#solo")
    window.wait_screen("game")
    board = Board(window)
    board.click(8, 8)
    board.wait_cell(8, 8, "0")
    rows = board.rows()
    window.click("#menu")
    window.click("#pause-game")
    assert window.wait_for("#paused")["box"] == [0, 0, *SMALL]

    def seconds(selector: str) -> int:
        minutes, rest = window.text(selector).split(":")
        return 60 * int(minutes) + int(rest)

    # The window's own clock runs on under the cover, until the server corrects it.
    window.wait_until(lambda: seconds("#time") >= seconds("#paused-at") + 4)
    by_the_wall_clock = seconds("#time")
    window.click("#unpause")
    window.wait_gone("#paused")
    assert seconds("#time") < by_the_wall_clock
    board.wait_rows(rows)


def test_bots_come_from_the_menu_play_and_leave(open_window: Windows, server: Server) -> None:
    board = join_board(open_window, server, "main", "Ada")
    friend = server.join("Bo")
    board.click(8, 8)
    friend.until(lambda: friend.cell(8, 8) == "0")
    opened = friend.rows()
    board.window.click("#menu")
    board.window.wait_for("#bots")
    board.window.key("Page_Down")
    board.window.click("#add-bot")
    bot = friend.event("joined", name="Bot 1")
    assert bot["bot"]
    friend.until(lambda: friend.rows() != opened, "the bot's move")
    board.window.click("#remove-bot")
    friend.event("left", player=bot["player"])


def test_a_bot_enters_a_locked_room_on_its_players_word(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "den", password="sesame", create={"layout": WALL})
    first = open_window(server.url("den"), "--name", "Ada", size=SMALL)
    first.fill("#password", "sesame")
    first.key("Return")
    first.wait_screen("game")
    owner.request("hand_over", player=owner.event("joined", name="Ada")["player"])
    first.close()

    window = open_window(server.url("den"), size=(800, 900), home=first.home)
    window.click("#menu")
    window.click("#add-bot")
    owner.event("joined", name="Bot 1")


def test_a_board_file_is_found_by_browsing_and_play_again_keeps_it(open_window: Windows, server: Server) -> None:
    board = join_board(open_window, server, "main", "Ada")
    window = board.window
    folder = window.home / "my boards 지뢰"
    folder.mkdir()
    (folder / "wall.txt").write_text("\r\n".join(WALL))
    (folder / "notes.txt").write_text("not a board")
    window.key("n")
    window.fill("#new-file", "no-such-board.txt")
    window.key("Return")
    window.wait_text("#new-game .problem", "no-such-board.txt")
    window.click("#browse")
    window.wait_for("#files .folder")
    window.type("BOARDS")
    window.key("Return")
    window.wait_text("#files", "notes.txt wall.txt")
    window.click("#files button.file")
    window.click("#start-game")
    board.wait_rows(["#####"] * 3)
    for _ in range(2):
        clear_wall(board)
        window.click("#play-again")
        board.wait_rows(["#####"] * 3)


def test_a_replay_is_found_by_browsing(open_window: Windows) -> None:
    window = open_window("--name", "Ada", size=SMALL)
    replay = Path(__file__).parents[2] / "common/formats/version1.isoreplay"
    (window.home / "zz.isoreplay").write_bytes(replay.read_bytes())
    window.click("#replays")
    window.click("#open-replay")
    window.click("#files button.file")
    window.wait_screen("replay")


@pytest.mark.heavy
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_menu_fits_a_phone_either_way_up(open_window: Windows, tmp_path: Path, language: str) -> None:
    home_with_history(tmp_path, FIXTURE.read_text())
    window = open_window(size=SMALL, language=language, home=tmp_path)
    for size in [(360, 640), (640, 360)]:
        window.resize(*size)
        for opener, shown in [("#history", "#games"), ("#tab-beginner", "#time-chart"), ("#back", "#title"),
                              ("#replays", ".empty"), ("#open-replay", "#files .folder"), ("#cancel-file", ".empty"),
                              ("#back", "#title"), ("#join", "#address"), ("#back", "#title"),
                              ("#host", "#room-main"), ("#create", "#create-room"), ("#cancel", "#rooms"),
                              ("#by-name", "#join-by-name"), ("#cancel", "#rooms"), ("#back", "#title")]:
            window.click(opener)
            window.wait_for(shown)
            assert window.clipped() == [], (size, shown)
