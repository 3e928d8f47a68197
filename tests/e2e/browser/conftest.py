"""These tests need Chromium and scripts/build-web, so they run only when their folder is named."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from browser.tab import Tabs
from harness.programs import REPOSITORY
from harness.server import Server, Servers


@pytest.fixture
def site(servers: Servers) -> Server:
    folder = os.environ.get("ISOSWEEP_SITE", str(REPOSITORY / "build-web/site"))
    return servers.start("--no-rate-limits", "--web-root", folder)


@pytest.fixture
def open_tab(tmp_path: Path) -> Iterator[Tabs]:
    with Tabs(tmp_path) as tabs:
        yield tabs
