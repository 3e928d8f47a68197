"""The Windows packages under Wine. `bash .ci/run wine` builds what these tests need."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from wine.machine import Machine, Programs, package, windows_machine


@pytest.fixture(scope="session")
def machine(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Machine]:
    with windows_machine(tmp_path_factory.mktemp("machine")) as started:
        yield started


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The zip, in a folder with a space and Korean in its name."""
    folder = tmp_path_factory.mktemp("unpacked")
    with zipfile.ZipFile(package(".zip")) as archive:
        archive.extractall(folder)
    (top,) = folder.iterdir()
    return top.rename(folder / "내 programs")


@pytest.fixture
def windows(machine: Machine, unpacked: Path, tmp_path: Path) -> Iterator[Programs]:
    machine.forget_player()
    with Programs(machine, unpacked, tmp_path) as programs:
        yield programs
