"""`isosweep-cli bot` and `isosweep-cli play` against a real server."""

import contextlib
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.programs import SANITIZER_REPORT, environment, free_port, program, refusal, run
from harness.server import Server, Servers
from harness.waiting import PATIENCE

FAST = ("--pace", "500")
# From the top left corner, logic clears all of it.
CERTAIN = ["......",
           "......",
           "..*...",
           "......",
           "*...*."]
# From the left, logic gets as far as two tiles with one mine between them.
COIN_FLIP = ["...*",
             "...."]


@contextlib.contextmanager
def bots(address: str, *flags: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen([program("isosweep-cli"), "bot", address, *flags], env=environment(), text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def finish(process: subprocess.Popen[str]) -> str:
    output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0 and not SANITIZER_REPORT.search(errors), errors
    return output


def test_bots_wait_for_the_first_click_and_then_clear_the_board(server: Server) -> None:
    ada = server.join("Ada", "den", create={"width": 16, "height": 16, "mines": 40, "lives": 1, "no_guess": True})
    with bots(server.url("den"), "--count", "3", "--games", "1", "--pace", "100") as process:
        assert all(ada.event("joined", name=f"Bot {number}")["bot"] for number in (1, 2, 3))
        ada.sync()
        assert ada.game["phase"] == "ready"
        ada.request("reveal", x=8, y=8)
        ada.until_phase("won")
        assert "Game 1 was won" in finish(process)
    assert ada.game["mines_hit"] == 0
    assert len({cursor[0] for message in ada.received for cursor in message.get("cursors", [])}) > 1


def test_a_bot_lifts_a_wrong_flag_that_is_in_its_way(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": CERTAIN, "lives": 1})
    ada.request("reveal", x=0, y=0)
    ada.request("flag", x=2, y=3, on=True)
    assert ada.rows()[3][2] == "F"
    assert "won" in run("isosweep-cli", "bot", server.url("den"), "--games", "1", *FAST).stdout


def test_bots_leave_a_guess_to_people_unless_told_to_make_it(server: Server) -> None:
    ada = server.join("Ada", "den", create={"layout": COIN_FLIP, "lives": 1})
    ada.request("reveal", x=0, y=0)
    with bots(server.url("den"), "--count", "2", *FAST) as process:
        assert "Your call" in ada.event("chat", name="Bot 1")["text"]
        assert ada.rows() == ["001#", "001#"]
        process.send_signal(signal.SIGINT)
        finish(process)
    assert "Game 1 was" in run("isosweep-cli", "bot", server.url("den"), "--guess", "--games", "1", *FAST).stdout


def test_bots_play_game_after_game_alone_within_the_rate_limits(servers: Servers) -> None:
    server = servers.start()
    server.join("Ada", "den", create={"width": 6, "height": 6, "mines": 3}).leave()
    done = run("isosweep-cli", "bot", server.url("den"), "--count", "2", "--first-click", "--guess", "--restart",
               "--games", "2", "--pace", "15")
    assert done.returncode == 0 and "Game 2 was" in done.stdout, done


@pytest.mark.heavy
def test_bots_clear_a_board_larger_than_their_view(server: Server) -> None:
    ada = server.join("Ada", "den", create={"width": 700, "height": 12, "mines": 700, "lives": 0, "no_guess": True})
    ada.request("reveal", x=5, y=5)
    assert "won" in run("isosweep-cli", "bot", server.url("den"), "--count", "4", "--games", "1", "--guess",
                        *FAST).stdout
    ada.until_phase("won")
    # A view cannot use the mine total, so the very end may take a guess.
    assert ada.game["mines_hit"] <= 5


def test_bots_ride_out_a_restart(server: Server) -> None:
    server.join("Ada", "den", create={"layout": CERTAIN})
    with bots(server.url("den"), "--games", "1", *FAST) as process:
        assert process.stdout and "joined" in process.stdout.readline()
        server.kill()
        server.start()
        server.join("Ada", "den").request("reveal", x=0, y=0)
        assert "is back in" in finish(process)


def test_bots_stop_after_a_time_or_when_kicked(server: Server) -> None:
    assert run("isosweep-cli", "bot", server.url(), "--seconds", "1").returncode == 0
    ada = server.join("Ada", "den", create={"layout": CERTAIN})
    with bots(server.url("den"), "--name", "Robo") as process:
        ada.request("kick", player=ada.event("joined", name="Robo 1")["player"])
        assert process.wait(PATIENCE) == 1


def test_bots_give_passwords(servers: Servers) -> None:
    server = servers.start("--password", "outer")
    server.join("Ada", "den", server_password="outer", password="inner", create={"layout": CERTAIN})
    command = ("isosweep-cli", "bot", server.url("den"), "--first-click", "--guess", "--games", "1", *FAST)
    assert "password" in refusal(run(*command, "--server-password", "outer"))
    assert "Game 1 was" in run(*command, "--password", "inner", env={"ISOSWEEP_PASSWORD": "outer"}).stdout


@pytest.mark.parametrize(("arguments", "cause"), [
    (["127.0.0.1:{port}"], "No server is listening"),
    (["127.0.0.1:99999"], "port"),
    (["127.0.0.1:{port}/no_room"], "room's name"),
    (["wss://127.0.0.1:{port}", "--ca-file", "missing.pem"], "missing.pem"),
    (["127.0.0.1:{port}", "--count", "0"], "--count"),
    (["127.0.0.1:{port}", "--pace", "nan"], "--pace"),
    (["127.0.0.1:{port}", "--name", "x" * 40], "name"),
])
def test_a_bot_that_cannot_start_says_why(arguments: list[str], cause: str) -> None:
    assert cause in refusal(run("isosweep-cli", "bot", *(word.format(port=free_port()) for word in arguments)))


def test_play_creates_a_room_and_replaces_a_game_that_is_not_in_progress(server: Server, tmp_path: Path) -> None:
    board = tmp_path / "board.txt"
    board.write_text("\n".join(CERTAIN))
    done = run("isosweep-cli", "play", board, f"127.0.0.1:{server.port}/Den", "--lives", "1", "--password", "inner")
    assert done.returncode == 0 and server.url("den") in done.stdout, done
    ada = server.join("Ada", "den", password="inner")
    assert (ada.game["width"], ada.game["mines"], ada.game["lives"]) == (6, 3, 1)

    board.write_text("\n".join(COIN_FLIP))
    assert run("isosweep-cli", "play", board, server.url("den"), "--password", "inner").returncode == 0
    ada.request("reveal", x=0, y=0)
    ada.until_rows(["001#", "001#"])
    assert "host" in refusal(run("isosweep-cli", "play", board, server.url("den"), "--password", "inner"))


def test_play_refuses_a_board_that_no_room_takes(server: Server, tmp_path: Path) -> None:
    board = tmp_path / "board.txt"
    board.write_text("*" + "." * 255)
    assert "255x255" in refusal(run("isosweep-cli", "play", board, server.url()))
    assert "missing.txt" in refusal(run("isosweep-cli", "play", tmp_path / "missing.txt", server.url()))
