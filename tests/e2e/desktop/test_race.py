"""What a race's card says, in a real window."""

from board_window import join_board
from harness.boards import WALL
from harness.schema import Json
from harness.server import Server
from window import Windows

PHONE = (360, 640)


def test_a_tie_names_every_winner_and_its_rematch_is_practice(open_window: Windows, server: Server) -> None:
    cleared_by_its_opening: Json = {"mode": "race", "layout": ["....*"], "start": [0, 0]}
    owner = server.join("Owner", "track", create=cleared_by_its_opening)
    window = join_board(open_window, server, "track", "Ada", size=PHONE).window
    owner.request("start")
    owner.request("end")
    window.wait_text("#race-title", "A tie: Owner · Ada")
    assert "Practice" not in window.text("#race-about")

    others = [server.join(name, "track") for name in ("Bo", "Cy")]
    owner.request("new_game", settings=cleared_by_its_opening)
    window.wait_text("#race-about", "Practice")
    assert "may need guesses" in window.text("#race-about")
    owner.request("start")
    owner.request("end")
    window.wait_text("#race-title", f"A tie of {len(others) + 2} teams")
    window.wait_text("#race-about", "Owner · Ada · Bo · Cy")


def test_the_wins_so_far_keep_someone_who_races_alone(open_window: Windows, server: Server) -> None:
    owner = server.join("Owner", "track", create={"mode": "race", "layout": WALL, "start": [0, 0]})
    window = join_board(open_window, server, "track", "Ada").window
    owner.request("start")
    owner.until_phase("playing")
    owner.request("reveal", x=4, y=0)
    owner.request("end")
    owner.request("new_game", settings={"mode": "race"})
    owner.request("team", team=0)
    window.wait_text("#team-0", "Owner")
    window.wait_text("#evening", "Owner (1)")


def test_a_host_runs_a_series_with_a_bot_in_their_team(open_window: Windows, server: Server) -> None:
    board = join_board(open_window, server, "main", "Ada", size=(1100, 700))
    window = board.window
    rival = server.join("Bo")
    rival.request("new_game", settings={"mode": "race", "layout": WALL, "start": [0, 0]})
    for selector in "#race-options", "#series_points-10", "#mine_seconds-5", "#watch-live", "#close-race-options":
        window.click(selector)
    window.wait_text("#race-about", "A mine costs 5 seconds")
    window.click("#new-team")
    window.click("#bot-team-1")
    window.wait_text("#team-1", "Bot")
    rival.request("ready")
    window.click("#ready")
    rival.until_phase("playing")
    assert rival.game["lives"] == 0
    board.wait_cell(0, 0, "0")
    board.click(4, 0)
    window.wait_text("#race-about", "Choose a team to watch")
    rival.request("reveal", x=4, y=0)
    window.wait_text("#rematch", "Next race")
    assert [row["points"] for row in rival.standings] == [5, 3]
