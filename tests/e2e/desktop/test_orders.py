"""What real windows show of a host's orders, and what a stand-in's bots may touch."""

from board_window import join_board
from harness.boards import WALL
from harness.server import Server, Servers
from window import Windows


def test_the_players_dialog_follows_the_room_and_bans_someone_who_has_left(server: Server,
                                                                           open_window: Windows) -> None:
    window = join_board(open_window, server, "main", "Ada").window
    window.key("p")
    window.wait_for("#player-list")
    friend, pest = server.join("Bo"), server.join("Eve", source="127.0.0.9")
    window.wait_for(f"#player-{pest.id}")
    pest.request("chat", text="Something rude")
    window.wait_text("#chat", "Something rude")
    pest.leave()
    window.wait_for("#visitors")
    window.click(f"#visitor-{pest.id} .ban")
    window.click("#confirm")
    window.wait_text("#notice", "anyone at their address who has not played here")
    window.wait_text("#chat", "Eve was banned")
    assert "Something rude" not in window.text("#chat")

    window.wait_gone("#visitors")
    window.click(f"#player-{friend.id} .kick")
    window.click("#confirm")
    window.wait_text("#chat", "Bo was sent out by the host")
    assert "Bo left" not in window.text("#chat")


def test_a_muted_player_is_told_in_their_own_language(server: Server, open_window: Windows) -> None:
    ada = server.join("Ada", "club", create={"layout": WALL})
    window = open_window(server.url("club"), "--name", "Bo", language="ko")
    window.wait_screen("game")
    ada.request("mute", player=ada.event("joined", name="Bo")["player"])
    window.wait_text("#notice", "방장이 채팅을 금지했습니다")


def test_whoever_played_most_resumes_a_game_that_a_stranger_lost(server: Server, open_window: Windows) -> None:
    stranger = server.join("Eve", source="127.0.0.9")
    stranger.request("new_game", settings={"layout": WALL, "lives": 1})
    board = join_board(open_window, server, "main", "Ada")
    board.click(0, 0)
    stranger.until_phase("playing")
    stranger.request("reveal", x=2, y=0)
    board.window.click("#dismiss-result")
    board.window.key("Escape")
    board.window.click("#open-set-aside")
    board.window.click("#set-aside .resume")
    board.wait_rows(["02###", "03###", "02###"])


def test_a_stand_ins_bots_stay_out_of_a_game_that_another_began(servers: Servers, open_window: Windows) -> None:
    server = servers.start("--stand-in-seconds", "0")
    ada = server.join("Ada", "club", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    assert ada.game["begun_by"] == ada.id
    ada.leave()
    window = join_board(open_window, server, "club", "Bo").window
    window.key("Escape")
    window.wait_text("#bots", "stay out of a game that someone else began")
    window.click("#add-bot")
    window.click("#resume")
    window.wait_gone("#game-menu")
    assert [player["name"] for player in server.table("players", "club")] == ["Bo"]
