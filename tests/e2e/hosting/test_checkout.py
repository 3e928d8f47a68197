"""What a host gets from the repository before anything is built."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from harness.programs import REPOSITORY, environment, hosting_tool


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


def test_the_tls_file_trusts_the_networks_that_the_other_compose_files_make() -> None:
    plain, ipv6, tls = ((REPOSITORY / "docker" / name).read_text()
                        for name in ["server.yaml", "compose.ipv6.yaml", "compose.tls.yaml"])
    subnets = re.findall(r"subnet: (\S+)", ipv6)
    assert re.findall(r"subnet: (\S+)", plain) == subnets[:1] and "enable_ipv6" not in plain
    assert f"ISOSWEEP_TRUSTED_PROXY: {','.join(subnets)}\n" in tls and "networks:" not in tls


def test_caddy_keeps_to_http_1_and_2() -> None:
    adapted = subprocess.run([hosting_tool("caddy"), "adapt", "--config", REPOSITORY / "docker/Caddyfile"], check=True,
                             env=environment({"SITE": "mines.example.org"}), capture_output=True)
    (listener,) = json.loads(adapted.stdout)["apps"]["http"]["servers"].values()
    assert listener["protocols"] == ["h1", "h2"]
