"""The unit tests of common and proto, built for Windows."""

import pytest

from harness.programs import REPOSITORY
from wine.machine import UNIT_TESTS, Machine

TESTS = REPOSITORY / "tests"
NAMES = [file.read_text().partition("isosweep_test(")[2].split()[0]
         for file in sorted([*TESTS.glob("common/*/CMakeLists.txt"), TESTS / "proto/CMakeLists.txt"])]


@pytest.mark.parametrize("name", NAMES)
def test_unit_tests_pass(machine: Machine, name: str) -> None:
    done = machine.run(UNIT_TESTS / f"{name}.exe", "--gtest_brief=1", cwd=TESTS, timeout=600)
    assert done.returncode == 0 and b"[  PASSED  ]" in done.stdout, done.stdout.decode(errors="replace")
