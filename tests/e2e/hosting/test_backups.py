"""The backups that a server makes by itself, `admin backup` and `admin restore`."""

import contextlib
import os
import shutil
import socket
import sqlite3
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.boards import WALL, WALL_OPENED, win_wall
from harness.disks import small_disk
from harness.programs import LOOPBACK, environment, program, refusal, run
from harness.server import Server, Servers
from harness.waiting import PATIENCE, wait_for


def rooms_in(backup: Path) -> set[str]:
    with contextlib.closing(sqlite3.connect(backup)) as database:
        return {name for name, in database.execute("SELECT name FROM rooms")}


def piped_admin(data: Path, *words: str, stdin: bytes = b"") -> bytes:
    return subprocess.run([program("isosweep-server"), "admin", "--data", data, *words], env=environment(),
                          input=stdin, stdout=subprocess.PIPE, check=True, timeout=PATIENCE).stdout


def with_own_mounts(script: str) -> list[str]:
    """A launcher that runs `script` first, in a mount namespace of its own."""
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("this user may not make a mount namespace")
    return ["unshare", "--mount", "sh", "-c", f'{script} && exec "$@"', "sh"]


def ask_directly(data: Path, request: bytes) -> socket.socket:
    channel = socket.socket(socket.AF_UNIX)
    channel.settimeout(PATIENCE)
    folder = os.open(data, os.O_PATH)
    channel.connect(f"/proc/self/fd/{folder}/admin.sock")
    os.close(folder)
    channel.sendall(request)
    channel.shutdown(socket.SHUT_WR)
    return channel


@contextlib.contextmanager
def mock_server(data: Path, *replies: bytes) -> Iterator[list[bytes]]:
    """Gives each reply to one request, and collects the requests."""
    requests: list[bytes] = []

    def serve() -> None:
        for reply in replies:
            with listener.accept()[0] as client, client.makefile("rb") as stream:
                requests.append(stream.read())
                client.sendall(reply)

    with socket.socket(socket.AF_UNIX) as listener:
        folder = os.open(data, os.O_PATH)
        listener.bind(f"/proc/self/fd/{folder}/admin.sock")
        os.close(folder)
        listener.listen()
        threading.Thread(target=serve, daemon=True).start()
        yield requests


def schema_of(database: Path) -> int:
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def test_a_daily_backup_is_made_unless_nothing_has_changed(server: Server) -> None:
    folder = server.data / "backups"
    wait_for(lambda: "Wrote the backup" in server.log(), "the first backup")
    assert "Backups are on" in server.log()
    (first,) = folder.iterdir()
    old = first.rename(folder / "isosweep-20200101T000000Z.db")
    server.restart()
    wait_for(lambda: "nothing has changed" in server.log(), "the backup to be skipped")
    assert list(folder.iterdir()) == [old]

    server.join("Ada", "kept", create={})
    server.restart()
    wait_for(lambda: server.log().count("Wrote the backup") == 2, "the second backup")
    assert [rooms_in(file) for file in sorted(folder.iterdir())] == [{"main"}, {"main", "kept"}]


def test_a_backup_that_would_fill_the_disk_is_skipped(servers: Servers, tmp_path: Path) -> None:
    with small_disk(tmp_path / "disk"):
        (tmp_path / "disk/ballast").write_bytes(bytes(7400 << 10))
        server = servers.start("--backup-dir", str(tmp_path / "disk/backups"))
        wait_for(lambda: "would fill the disk" in server.log(), "the backup to be skipped")
        assert not list((tmp_path / "disk/backups").iterdir())


def test_what_a_kill_during_a_backup_left_goes_at_the_next_start(servers: Servers, tmp_path: Path) -> None:
    folder = tmp_path / "backups"
    (folder / "isosweep-scratch-a1B2c3").mkdir(parents=True)
    others = {"isosweep-20200101T000000Z.db", "mine.db.partial-a1B2c3"}
    for name in "isosweep-20200102T000000Z.db.partial-a1B2c3", *others:
        (folder / name).touch()
    server = servers.start("--backup-dir", str(folder), "--backup-hours", "never")
    wait_for(lambda: "Backups are off" in server.log(), "the first log lines")
    assert {file.name for file in folder.iterdir()} == others


def test_an_upgrade_is_preceded_by_a_copy_even_with_backups_off(servers: Servers, tmp_path: Path) -> None:
    data = tmp_path / "data"
    data.mkdir()
    database = shutil.copyfile(Path(__file__).parents[1] / "databases/version-2.db", data / "isosweep.db")
    rooms = rooms_in(database)
    (tmp_path / "taken").touch()
    line = refusal(run("isosweep-server", "--host", LOOPBACK, "--port", "0", "--data", data, "--backup-dir",
                       tmp_path / "taken"))
    assert "copied before it is upgraded" in line and "taken" in line and schema_of(database) == 2

    server = servers.start("--backup-hours", "0", data=data)
    server.restart()
    (copy,) = (data / "backups").iterdir()
    assert copy.name.endswith("Z-schema-2.db") and (schema_of(copy), rooms_in(copy)) == (2, rooms)
    assert schema_of(database) > 2


def test_a_start_that_keeps_less_than_the_last_makes_a_copy_first(servers: Servers) -> None:
    server = servers.start("--backup-hours", "0", "--keep-rooms-days", "never")
    server.join("Ada", "den", create={})
    server.flags += ["--keep-rooms-days", "0"]
    server.restart()
    wait_for(lambda: "Room den was deleted: nobody visited it" in server.log(), "the sweep")
    server.restart()
    (copy,) = (server.data / "backups").iterdir()
    assert "den" in rooms_in(copy) and "--keep-rooms-days never" in server.log()


def test_the_command_writes_the_file_where_the_server_cannot_see(servers: Servers, tmp_path: Path) -> None:
    private = tmp_path / "private"
    private.mkdir()
    server = servers.start(launcher=with_own_mounts(f"mount -t tmpfs tmpfs '{private}'"))
    assert server.admin("backup", private / "copy.db").stdout == f"Wrote {private}/copy.db\n"
    assert [file.stat().st_mode & 0o777 for file in private.iterdir()] == [0o600]
    assert rooms_in(private / "copy.db") == {"main"}


def test_without_a_folder_admin_finds_the_services(server: Server) -> None:
    as_installed = with_own_mounts(f"mount -t tmpfs tmpfs /var/lib && ln -s '{server.data}' /var/lib/isosweep && cd /")
    assert run("isosweep-server", "admin", "rooms", launcher=as_installed).stdout == server.admin("rooms").stdout != ""
    named = run("isosweep-server", "admin", "rooms", launcher=as_installed, env={"ISOSWEEP_DATA": "isosweep-data"})
    assert "isosweep-data" in refusal(named)


@pytest.mark.threaded
def test_a_backup_goes_out_and_comes_back_through_pipes(server: Server) -> None:
    ada = server.join("Ada", "kept", create={"layout": WALL})
    ada.request("reveal", x=0, y=0)
    backup = piped_admin(server.data, "backup", "-")
    server.join("Bo", "later", create={})
    server.kill()
    piped_admin(server.data, "restore", "-", stdin=backup)
    server.start()
    assert server.join("Ada", "kept", token=ada.token).rows() == WALL_OPENED and "later" not in server.rooms()
    [replaced] = server.data.glob("replaced-*")
    assert "later" in rooms_in(replaced / "isosweep.db")


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give files away")
def test_what_root_restores_belongs_to_the_folders_owner(server: Server, tmp_path: Path) -> None:
    server.admin("backup", tmp_path / "copy.db")
    server.stop()
    for path in server.data, *server.data.rglob("*"):
        os.chown(path, 61234, 61234)
    assert "replaced-" in server.admin("restore", tmp_path / "copy.db").stdout
    assert {(path.stat().st_uid, path.stat().st_gid) for path in server.data.rglob("*")} == {(61234, 61234)}


def test_a_restore_that_would_lose_something_changes_nothing(server: Server, tmp_path: Path) -> None:
    good = tmp_path / "good.db"
    server.admin("backup", good)
    assert "another server" in refusal(server.admin("restore", good))
    server.stop()
    before = {file: file.is_file() and file.read_bytes() for file in server.data.rglob("*")}
    whole = good.read_bytes()
    newer = whole[:60] + (999).to_bytes(4, "big") + whole[64:]
    for content, cause in [(b"", "empty"), (b"notes" * 99, "damaged"), (whole[:-5000], "damaged"), (newer, "newer")]:
        (tmp_path / "bad.db").write_bytes(content)
        assert cause in refusal(server.admin("restore", tmp_path / "bad.db"))
    (tmp_path / "good.db-wal").write_text("moves")
    assert "good.db-wal" in refusal(server.admin("restore", good))
    assert "absent" in refusal(server.admin("restore", tmp_path / "absent"))
    assert {file: file.is_file() and file.read_bytes() for file in server.data.rglob("*")} == before


@pytest.mark.threaded
def test_a_reader_that_stalls_holds_up_nothing(server: Server) -> None:
    with contextlib.closing(sqlite3.connect(server.data / "isosweep.db")) as database:
        server.stop()
        database.executescript("CREATE TABLE ballast AS SELECT zeroblob(3000000)")
    server.start()
    with ask_directly(server.data, b"send-backup\0\0") as stalled:
        assert stalled.recv(1) == b"+"
        win_wall(server.join("Ada", "den", create={"layout": WALL}))
        assert "den" in server.admin("rooms").stdout
    wait_for(lambda: not list(server.data.glob("isosweep-scratch-*")), "the copy to be removed")
    with ask_directly(server.data, b"send-backup\0\0") as stalled:
        assert stalled.recv(1) == b"+"
        server.stop()
    assert {file.name for file in server.data.iterdir()} == {"isosweep.db", "backups"}


def test_a_backup_that_is_cut_short_leaves_no_file(tmp_path: Path) -> None:
    with mock_server(tmp_path, b"+9000\nSQLite"):
        assert "whole" in refusal(run("isosweep-server", "admin", "--data", tmp_path, "backup", tmp_path / "copy.db"))
    assert [file.name for file in tmp_path.iterdir()] == ["admin.sock"]
