"""What a host gets from the repository before anything is built."""

import re
import subprocess
from pathlib import Path

import pytest

from harness.programs import REPOSITORY


def git(*arguments: str) -> str:
    return subprocess.run(["git", *arguments], cwd=REPOSITORY, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.skipif(not (REPOSITORY / ".git").exists(), reason="this copy is not a git repository")
def test_a_checkout_with_autocrlf_has_the_committed_bytes(tmp_path: Path) -> None:
    git("-c", "core.autocrlf=true", "checkout-index", "--all", f"--prefix={tmp_path}/")
    committed = {name: facts.split()[1] for facts, name in
                 (entry.split("\t") for entry in git("ls-files", "--stage", "-z").split("\0") if entry)}
    found = git("hash-object", "--no-filters", *(str(tmp_path / name) for name in committed)).split()
    assert dict(zip(committed, found)) == committed
    assert b"\r\n" in (tmp_path / "tests/fuzz/corpus/text/small").read_bytes()


def test_adding_tls_trusts_the_network_that_the_plain_compose_file_made() -> None:
    plain, tls = ((REPOSITORY / "docker" / name).read_text() for name in ["compose.yaml", "compose.tls.yaml"])
    subnets = re.findall(r"subnet: (\S+)", plain)
    assert "enable_ipv6: true" in plain and [":" in subnet for subnet in subnets] == [False, True]
    assert f"ISOSWEEP_TRUSTED_PROXY={','.join(subnets)}\n" in tls and "networks:" not in tls
