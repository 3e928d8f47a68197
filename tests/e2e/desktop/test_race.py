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
