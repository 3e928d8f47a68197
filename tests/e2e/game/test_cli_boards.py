"""The commands of isosweep-cli that need no server."""

import json
from pathlib import Path

import pytest

from harness.programs import refusal, run

EXPERT = ["--width", "30", "--height", "16", "--mines", "99", "--start", "3,4"]


def output(*arguments: str | Path) -> str:
    done = run("isosweep-cli", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_generate_prints_boards_with_an_empty_line_between() -> None:
    boards = output("generate", *EXPERT, "--count", "3").split("\n\n")
    assert len(set(boards)) == 3
    for board in boards:
        rows = board.splitlines()
        assert [len(row) for row in rows] == [30] * 16
        assert (board.count("*"), board.count(".")) == (99, 381)
        assert [row[2:5] for row in rows[3:6]] == ["..."] * 3


def test_a_seed_repeats_its_series_and_shares_no_board_with_the_next() -> None:
    first, again, other = (output("generate", *EXPERT, "--no-guess", "--count", "2", "--seed", seed)
                           for seed in ["10", "010", "11"])
    assert first == again
    assert not set(first.strip().split("\n\n")) & set(other.strip().split("\n\n"))


def test_each_level_of_logic_needs_no_guess_and_normal_is_the_default(tmp_path: Path) -> None:
    boards = [output("generate", *EXPERT, "--no-guess", "--seed", "1", "--logic", level)
              for level in ["easy", "normal", "HARD"]]
    assert len(set(boards)) == 3
    assert boards[1] == output("generate", *EXPERT, "--no-guess", "--seed", "1")
    for board in boards:
        (tmp_path / "board").write_text(board)
        assert json.loads(output("inspect", tmp_path / "board", "--start", "3,4"))["no_guess"] is True


def test_the_daily_board_opens_in_the_middle(tmp_path: Path) -> None:
    friday = output("generate", "--daily", "2027-01-15")
    assert friday == output("generate", "--daily", "2027-01-15") != output("generate", "--daily", "2027-01-22")
    (tmp_path / "board").write_text(friday)
    figures = json.loads(output("inspect", tmp_path / "board", "--start", "12,8"))
    assert [figures[name] for name in ["width", "height", "mines", "no_guess"]] == [24, 16, 78, True]
    assert "*" in output("generate", "--daily", "today")


def test_inspect_gives_no_guess_only_with_a_start(tmp_path: Path) -> None:
    board = tmp_path / "board"
    board.write_text("..*\n...\n")
    figures = {"width": 3, "height": 2, "mines": 1, "bbbv": 2, "openings": 1}
    assert json.loads(output("inspect", board)) == figures
    assert json.loads(output("inspect", board, "--start", "0,0")) == {**figures, "start": [0, 0], "no_guess": False}
    board.write_text(output("generate", *EXPERT, "--no-guess"))
    assert json.loads(output("inspect", board, "--start", "3,4"))["no_guess"] is True
    board.write_text("3x1:0,0,u2\n")
    assert json.loads(output("inspect", board))["no_guess"] is True


def test_convert_goes_to_mbf_and_back_and_never_overwrites_its_input(tmp_path: Path) -> None:
    text, mbf = tmp_path / "board.txt", tmp_path / "board.MBF"
    text.write_text("..*\n*..\n")
    assert output("convert", text, mbf) == ""
    assert mbf.read_bytes() == bytes([3, 2, 0, 2, 2, 0, 0, 1])
    assert output("convert", mbf) == "..*\n*..\n"
    assert "is the file being read" in refusal(run("isosweep-cli", "convert", text, text, "--to", "mbf"))
    assert text.read_text() == "..*\n*..\n"
    assert "No such file" in refusal(run("isosweep-cli", "convert", text, tmp_path / "missing/board.txt"))


def test_a_board_may_be_pasted_as_a_uri_or_a_link(tmp_path: Path) -> None:
    board = tmp_path / "my board.txt"
    board.write_text("..*\n")
    for pasted in [board.as_uri() + "\r\n", f"'{board}' ", "https://puzzles.example/mines.html#3x1%3Au2", "3x1:u2"]:
        assert output("convert", pasted) == "..*\n"
    assert "is the file being read" in refusal(run("isosweep-cli", "convert", board.as_uri(), board))


def test_solve_reports_the_same_rate_on_any_number_of_threads() -> None:
    beginner = ["solve", "--width", "9", "--height", "9", "--mines", "10", "--games", "400", "--seed", "1"]
    result = json.loads(output(*beginner, "--threads", "1"))
    assert json.loads(output(*beginner, "--threads", "3")) == result
    low, high = result["interval_95"]
    assert 0.85 < low < result["wins"] / 400 < high < 0.97


def test_solve_gives_wilsons_interval() -> None:
    result = json.loads(output("solve", "--mines", "0", "--games", "10"))
    assert (result["win_rate"], result["interval_95"]) == (1, [0.7225, 1])


@pytest.mark.parametrize(("arguments", "cause"), [
    ("", "Name a command"),
    ("frobnicate", "frobnicate"),
    ("generate --width 9 --height 9 --start 0,0", "--mines is required"),
    ("generate --width 9.5 --height 9 --mines 1 --start 0,0", "--width takes a whole number from 1 to 8192"),
    ("generate --width 9 --height 9 --mines 81 --start 0,0", "holds at most 80 mines"),
    ("generate --width 9 --height 9 --mines 1 --start 9,0", "not on a 9x9 board"),
    ("generate --width 9 --height 9 --mines 1 --start 4", "--start takes a column and a row"),
    ("generate --width 9 --height 9 --mines 1 --start 0,0 --seed=-1", "--seed takes a whole number"),
    ("generate --width 9 --height 9 --mines 75 --start 4,4 --no-guess", "holds at most 72 mines"),
    ("generate --width 9 --height 9 --mines 9 --start 4,4 --logic hard", "--logic requires --no-guess"),
    ("generate --width 9 --height 9 --mines 9 --start 4,4 --no-guess --logic evil", "easy, normal or hard"),
    ("generate --width 200 --height 200 --mines 9 --start 4,4 --no-guess --logic hard", "at most 10,000 tiles"),
    ("generate --daily 2027-02-30", "--daily takes a date"),
    ("generate --daily 2027-01-15 --seed 1", "give it alone"),
    ("inspect no-such-board", "no-such-board: No such file"),
    ("solve --games 0", "--games takes a whole number from 1"),
    ("solve --width 300 --height 300", "up to 65536 tiles"),
])
def test_a_mistake_gets_one_line_that_names_it(arguments: str, cause: str) -> None:
    assert cause in refusal(run("isosweep-cli", *arguments.split()))
