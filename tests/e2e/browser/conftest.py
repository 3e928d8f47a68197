"""These tests need Chromium and scripts/build-web, so they run only when their folder is named."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from browser.tab import Tabs
from harness.programs import REPOSITORY
from harness.server import Server, Servers

SITE = os.environ.get("ISOSWEEP_SITE", str(REPOSITORY / "build-web/site"))


@pytest.fixture
def site(servers: Servers) -> Server:
    return servers.start("--no-rate-limits", "--web-root", SITE)


@pytest.fixture
def open_tab(tmp_path: Path) -> Iterator[Tabs]:
    with Tabs(tmp_path) as tabs:
        yield tabs
