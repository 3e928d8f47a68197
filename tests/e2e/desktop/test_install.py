"""The programs work away from the checkout: installed, unpacked from packages, and built from a fresh clone."""

import gzip
import os
import platform
import re
import shutil
import subprocess
import tarfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import pytest

from board_window import Board
from harness.programs import BIN, REPOSITORY, environment
from window import Windows, listening_addresses

pytestmark = pytest.mark.heavy

BUILD = BIN.parent
INSTALLED = ["bin/isosweep", "bin/isosweep-cli", "bin/isosweep-server", "lib/systemd/system/isosweep-server.service",
             "share/applications/isosweep.desktop", "share/icons/hicolor/scalable/apps/isosweep.svg",
             "share/doc/isosweep/docs/playing.md", "share/doc/isosweep-server/docs/hosting.md"]


def tool(*command: str | Path, **variables: str) -> str:
    done = subprocess.run(command, env=environment(variables), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def play_from(prefix: Path, open_window: Windows, files: Sequence[str] = INSTALLED) -> None:
    """Opens a solo game with a click, and has the installed bot help to win it."""
    assert [name for name in files if not (prefix / name).is_file()] == []
    window = open_window(client=prefix / "bin/isosweep", size=(640, 480), language="ko")
    assert window.text("#open-settings") == "설정" and window.clipped() == []
    window.click("#solo")
    window.wait_screen("game")
    server = window.local_server()
    assert Path(f"/proc/{server}/exe").resolve() == (prefix / "bin/isosweep-server").resolve()
    board = Board(window)
    board.click(8, 8)
    board.wait_cell(8, 8, "0")
    ((host, port),) = listening_addresses(server)
    tool(prefix / "bin/isosweep-cli", "bot", f"{host}:{port}", "--pace", "40", "--games", "1", "--seconds", "50")
    window.wait_until(lambda: "".join(board.rows()).count("F") == 40 and "#" not in "".join(board.rows()), "a win")


def test_cmake_install(tmp_path: Path, open_window: Windows) -> None:
    tool("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    tool("desktop-file-validate", prefix / "share/applications/isosweep.desktop")
    play_from(prefix, open_window)


@pytest.fixture(scope="module")
def packages(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("packages")
    tool(REPOSITORY / "scripts/package", "linux", ISOSWEEP_BIN=str(BIN), ISOSWEEP_PACKAGES=str(folder))
    return folder


def test_debian_packages(packages: Path, tmp_path: Path, open_window: Windows) -> None:
    depends = {}
    for package in packages.glob("*.deb"):
        depends[tool("dpkg-deb", "--field", package, "Package").strip()] = tool("dpkg-deb", "-f", package, "Depends")
        tool("dpkg-deb", "--extract", package, tmp_path / "root")
    assert depends.keys() == {"isosweep", "isosweep-server"}
    assert all(name in depends["isosweep"] for name in ["isosweep-server", "libsfml-graphics", "fonts-nanum"])
    assert "libsqlite3" in depends["isosweep-server"] and "sfml" not in depends["isosweep-server"]
    version = tool(BIN / "isosweep-server", "--version").split()[1]
    for name in depends:
        documents = tmp_path / "root/usr/share/doc" / name
        assert "FreeType Project" in (documents / "copyright").read_text()
        assert (documents / "third-party/libcli11-dev").is_file() and (documents / "CHANGELOG.md").is_file()
        assert gzip.decompress((documents / "changelog.gz").read_bytes()).decode().startswith(f"isosweep ({version})")
    play_from(tmp_path / "root/usr", open_window)


def test_the_services_sample_settings_are_real_and_survive_an_upgrade(packages: Path, tmp_path: Path) -> None:
    (package,) = packages.glob("isosweep-server_*.deb")
    tool("dpkg-deb", "--raw-extract", package, tmp_path / "root")
    assert (tmp_path / "root/DEBIAN/conffiles").read_text() == "/etc/default/isosweep-server\n"
    names = re.findall(r"^#ISOSWEEP_(\w+)=", (tmp_path / "root/etc/default/isosweep-server").read_text(), re.MULTILINE)
    flags = re.findall(r"--([a-z-]+)", tool(BIN / "isosweep-server", "--help"))
    assert names and {name.lower().replace("_", "-") for name in names} <= set(flags)


def test_the_linux_archive(packages: Path, tmp_path: Path, open_window: Windows) -> None:
    (archive,) = packages.glob(f"isosweep-*-linux-{platform.machine()}.tar.gz")
    tool("tar", "--extract", "--file", archive, "--directory", tmp_path)
    prefix = (tmp_path / archive.name.removesuffix(".tar.gz")).rename(tmp_path / "내 games")
    assert re.search(rf"libsfml-graphics\S* => {re.escape(str(prefix))}/", tool("ldd", prefix / "bin/isosweep"))
    play_from(prefix, open_window, ["lib/spare/libfontconfig.so.1", "share/doc/isosweep/third-party/libfontconfig1",
                                    "share/isosweep/fonts/NanumBarunGothic.ttf"])


def holds_a_licence(packed: IO[bytes]) -> bool:
    """Some source packages, such as GCC's, keep their upstream's archive packed."""
    with tarfile.open(fileobj=packed, mode="r|*") as archive:
        for member in archive:
            inner = archive.extractfile(member) if member.isfile() and member.name.endswith(".tar.xz") else None
            if re.search("/(COPYING|LICEN[CS]E)", member.name) or (inner and holds_a_licence(inner)):
                return True
    return False


def test_the_archive_comes_with_the_sources_of_its_lgpl_libraries(packages: Path, tmp_path: Path) -> None:
    (archive,) = packages.glob("*.tar.gz")
    tool("tar", "--extract", "--file", archive, "--directory", tmp_path, "--wildcards", "*/third-party")
    tool("tar", "--extract", "--file", *packages.glob("*-sources.tar"), "--directory", tmp_path)
    (notices,) = tmp_path.glob("*/share/doc/isosweep/third-party")
    sources = dict(re.findall(r"^(\S+): source (\S+)", (notices / "README").read_text(), re.MULTILINE))
    owed = {source for package, source in sources.items() if "LGPL" in (notices / package).read_text()}
    packed = {file.name.split("_")[0]: file for file in tmp_path.glob("*-sources/*.tar.gz")}
    # A mirror may lack some, and a machine with no network gets none.
    missing = {url.split("/")[4] for file in tmp_path.glob("*-sources/MISSING") for url in file.read_text().split()}
    assert "openal-soft" in owed and packed.keys() ^ missing == owed
    assert packed or not os.environ.get("CI")
    for source in packed.values():
        with source.open("rb") as opened:
            assert holds_a_licence(opened), source.name


@pytest.mark.skipif(not shutil.which("lintian") and not os.environ.get("CI"), reason="needs lintian")
def test_lintian_finds_nothing(packages: Path) -> None:
    tool("lintian", "--fail-on", "error,warning", *packages.glob("*.deb"))


def clone_options() -> list[str]:
    """This build's own where ccache can then supply the objects; otherwise those that compile fastest."""
    cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE))
    if "ccache" not in cache.get("CMAKE_CXX_COMPILER_LAUNCHER", ""):
        return ["-DISOSWEEP_QUICK=ON", "-DCMAKE_CXX_FLAGS_RELEASE=-O0"]
    names = ["CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_UNITY_BUILD", "CMAKE_UNITY_BUILD_BATCH_SIZE", "ISOSWEEP_STRICT"]
    return [f"-D{name}={cache.get(name, '')}" for name in names]


@pytest.mark.skipif(not (REPOSITORY / ".git").exists(), reason="this copy is not a git repository")
def test_a_fresh_clone(tmp_path: Path, open_window: Windows) -> None:
    clone = tmp_path / "clone"
    tool("git", "clone", "--quiet", "--depth", "1", REPOSITORY.as_uri(), clone)
    tool("cmake", "-S", clone, "--preset", "default", "-DISOSWEEP_TESTS=OFF", *clone_options())
    tool("cmake", "--build", clone / "build", CCACHE_BASEDIR=str(clone), CCACHE_NOHASHDIR="1")
    tool("cmake", "--install", clone / "build", "--prefix", tmp_path / "prefix")
    shutil.rmtree(clone)
    play_from(tmp_path / "prefix", open_window)
