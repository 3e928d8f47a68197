"""admin export and admin import."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from cluster.cluster import begin
from harness.boards import WALL_OPENED, win_by_force, win_wall
from harness.peeking import win_cleanly
from harness.postgres import Postgres
from harness.programs import refusal, run
from harness.server import Server, Servers
from hosting.test_upgrade import DATABASES, state

pytestmark = pytest.mark.threaded
KEEP_ALL = ["--no-rate-limits", "--keep-games-days", "never", "--keep-rooms-days", "never"]


def imported(server: Server, *arguments: str | Path) -> list[str]:
    done = server.admin("import", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[1:]


@pytest.mark.on_both_engines
def test_one_room_comes_back_from_a_backup_while_the_rest_goes_on(server: Server, tmp_path: Path) -> None:
    ada = begin(server, "den")
    ada.request("ban", player=server.join("Eve", "den", source="127.0.0.2").id)
    bo = begin(server, "attic")
    server.admin("backup", tmp_path / "all.db")
    server.admin("close", "den")
    bo.request("flag", x=2, y=0, on=True)

    assert imported(server, tmp_path / "all.db", "DEN") == ["den"]
    back = server.join("Ada", "den", profile=ada.welcome["profile"])
    assert (back.id, back.room["owner"], back.rows()) == (ada.id, ada.id, WALL_OPENED)
    assert server.turns_away("Eve", "den", source="127.0.0.2") == "banned"
    assert imported(server, tmp_path / "all.db", "attic") == ["attic came in as attic-2, because its name is taken"]
    assert server.join("Bo", "attic-2", token=bo.welcome["token"]).rows() == WALL_OPENED
    win_wall(bo)


@pytest.mark.on_both_engines
def test_one_room_brings_its_people_and_no_operator(servers: Servers, server: Server, tmp_path: Path) -> None:
    ada = server.join("Ada", "den", create={"width": 9, "height": 9, "mines": 10})
    win_cleanly(server, ada)
    server.join("Stranger")
    server.admin("op", str(ada.welcome["person"]))
    server.admin("export", "den", tmp_path / "den.db")
    server.admin("backup", tmp_path / "all.db")
    assert "no room named cellar" in refusal(server.admin("export", "cellar", tmp_path / "cellar.db"))

    for arguments in [str(tmp_path / "den.db")], [str(tmp_path / "all.db"), "den"]:
        other = servers.start("--no-rate-limits")
        assert imported(other, *arguments) == ["den"]
        assert [(row["name"], row["operator"]) for row in other.table("people")] == [("Ada", "no")]
        assert other.join("Ada", "den", profile=ada.welcome["profile"]).replay() == ada.replay()

    imported(server, tmp_path / "den.db")
    assert len(server.table("times")) == len(server.person(ada).request("results")["results"]) == 1


@pytest.mark.on_both_engines
def test_a_device_that_was_signed_out_stays_so(server: Server, tmp_path: Path) -> None:
    laptop = begin(server, "den")
    phone = server.join("Ada", link_code=laptop.fetch("link_code", "link"))
    server.admin("export", "den", tmp_path / "den.db")
    server.person(phone).request("sign_out", device=server.person(phone).request("devices")["devices"][0]["id"])
    imported(server, tmp_path / "den.db")
    thief = server.join("Eve", "den-2", profile=laptop.welcome["profile"], token=laptop.welcome["token"])
    assert thief.id != laptop.id and thief.welcome["person"] != laptop.welcome["person"]


@pytest.mark.parametrize("name", [file.stem for file in sorted(DATABASES.glob("version-?.db"))])
def test_every_release_moves_to_postgres_and_back(servers: Servers, postgres: Postgres, tmp_path: Path,
                                                  name: str) -> None:
    tokens = json.loads((DATABASES / f"{name}.json").read_text())["tokens"]
    (tmp_path / "old").mkdir()
    shutil.copyfile(DATABASES / f"{name}.db", tmp_path / "old/isosweep.db")
    old = servers.start(*KEEP_ALL, data=tmp_path / "old")
    shared = servers.start(*KEEP_ALL, "--database", postgres.url(postgres.new_database()))
    assert "main came in as main-2, because its name is taken" in imported(shared, DATABASES / f"{name}.db")
    shared.admin("backup", tmp_path / "shared.db")
    run("isosweep-server", "admin", "--data", tmp_path / "back", "restore", tmp_path / "shared.db")
    back = servers.start(*KEEP_ALL, data=tmp_path / "back")

    def shown(server: Server, room: str, token: str) -> str:
        here = "main-2" if room == "main" and server is not old else room
        return json.dumps(state(server.join("Ada", here, token=token))).replace("main-2", "main")

    for room, token in tokens.items():
        assert shown(old, room, token) == shown(shared, room, token) == shown(back, room, token)
    for command in "times", "people", "blocks":
        listed = [[{**row, "id": "", "seen": ""} for row in server.table(command)] for server in (old, shared, back)]
        assert sorted(map(str, listed[0])) == sorted(map(str, listed[1])) == sorted(map(str, listed[2]))


@pytest.mark.on_both_engines
def test_the_databases_of_an_old_cluster_merge_even_after_a_crash(servers: Servers, tmp_path: Path) -> None:
    server = servers.start(*KEEP_ALL)
    with contextlib.closing(sqlite3.connect(shutil.copy(DATABASES / "version-1.db", tmp_path))) as crashed:
        crashed.executescript("PRAGMA journal_mode = WAL; UPDATE rooms SET name = 'logged' WHERE name = 'private'")
        for suffix in "", "-wal":
            shutil.copy(tmp_path / f"version-1.db{suffix}", tmp_path / f"copy.db{suffix}")
    assert "logged" in imported(server, tmp_path / "copy.db")
    assert "main came in as main-3, because its name is taken" in imported(server, DATABASES / "version-2.db")
    saved = json.loads((DATABASES / "version-1.json").read_text())
    assert server.turns_away("Eve", "logged", source="127.0.0.2", password="sesame") == "banned"
    assert win_by_force(server.join("Ada", "logged", token=saved["tokens"]["private"]))["won"]


@pytest.mark.on_both_engines
def test_a_bad_file_is_refused_by_name_and_changes_nothing(servers: Servers, tmp_path: Path) -> None:
    server = servers.start("--max-disk", "1", "--max-rooms", "3")
    good = (DATABASES / "version-1.db").read_bytes()

    def edited(script: str) -> bytes:
        (tmp_path / "edited.db").write_bytes(good)
        with contextlib.closing(sqlite3.connect(tmp_path / "edited.db")) as database:
            database.executescript(script)
        return (tmp_path / "edited.db").read_bytes()

    for content, cause in [(b"", "empty"), (b"hello" * 99, "no database"), (good[:len(good) // 2], "damaged"),
                           (edited("PRAGMA application_id = 7"), "not an Isosweep database"),
                           (edited("PRAGMA user_version = 99"), "newer Isosweep"),
                           (edited("CREATE TRIGGER t AFTER UPDATE ON rooms BEGIN SELECT 1; END"), "tables are not"),
                           (edited("DELETE FROM layouts"), "damaged"), (good + bytes(2 << 20), "too large"),
                           (good, "--max-rooms is 3")]:
        (tmp_path / "bad.db").write_bytes(content)
        said = refusal(server.admin("import", tmp_path / "bad.db"))
        assert "bad.db" in said and cause in said and said.endswith("Nothing was changed."), said
    assert "no room named cellar" in refusal(server.admin("import", tmp_path / "bad.db", "cellar"))
    assert "missing.db: it cannot be read" in refusal(server.admin("import", tmp_path / "missing.db"))
    assert [row["room"] for row in server.table("rooms")] == ["main"] and not list(server.data.glob("*scratch*"))
