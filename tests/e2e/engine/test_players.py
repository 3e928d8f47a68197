"""Which players the engine lets the server tell apart, and what a ban does to those that it merges."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from engine.installation import IPV4_NETWORK, Installation
from engine.manual import recipe, shell
from engine.outside import IPV4, IPV6, Outside
from harness.boards import WALL, win_wall
from harness.player import Refused

pytestmark = pytest.mark.in_guest


@pytest.fixture
def outside() -> Iterator[Outside]:
    with Outside() as network:
        yield network


def check_a_ban_covers_one_address(installation: Installation, outside: Outside, sources: list[str], room: str,
                                   shown: list[str]) -> None:
    ada = outside.join("Ada", sources[0], room, create={"layout": WALL})
    bo = outside.join("Bo", sources[1], room)
    assert installation.addresses(room) == dict(zip(["Ada", "Bo"], shown))
    ada.request("ban", player=bo.id)
    with pytest.raises(Refused, match="^banned"):
        outside.join("Not Bo", sources[1], room)
    win_wall(outside.join("Cy", sources[2], room))


def test_ipv4_players_are_told_apart_and_merged_ipv6_players_survive_a_ban(installation: Installation,
                                                                           outside: Outside) -> None:
    installation.start()
    check_a_ban_covers_one_address(installation, outside, IPV4, "four", IPV4)

    ada = outside.join("Ada", IPV6[0], "six", create={"layout": WALL})
    bo, cy = outside.join("Bo", IPV6[1], "six"), outside.join("Cy", IPV6[2], "six")
    assert installation.addresses("six") == dict.fromkeys(["Ada", "Bo", "Cy"], f"{IPV4_NETWORK}1")
    cy.request("reveal", x=0, y=0)
    cy.leave()
    ada.event("left", player=cy.id)
    ada.request("ban", player=bo.id)
    with pytest.raises(Refused, match="^banned"):
        outside.join("Bo", IPV6[1], "six", token=bo.token)
    with pytest.raises(Refused, match="^banned"):
        outside.join("Newcomer", IPV6[3], "six")
    win_wall(outside.join("Cy", IPV6[2], "six", token=cy.token))
    ada.until_phase("won")


@pytest.fixture
def ip6tables() -> None:
    """What Docker 27 and later do by default. It lasts until the guest stops."""
    Path("/etc/docker/daemon.json").write_text('{"ip6tables": true, "experimental": true}')
    shell("systemctl restart docker")


def test_the_ipv6_file_tells_ipv6_players_apart(ip6tables: None, installation: Installation, outside: Outside) -> None:
    installation.start(recipe("docs/hosting.md", "compose.ipv6.yaml"))
    networks = [address.removesuffix("7") + "/64" for address in IPV6]
    check_a_ban_covers_one_address(installation, outside, IPV6, "six", networks)


@pytest.mark.without_ipv6
def test_the_readmes_command_needs_no_ipv6(installation: Installation) -> None:
    assert not Path("/proc/net/if_inet6").exists()
    installation.start_as_in_the_readme()
    with Outside(ipv6=False) as outside:
        win_wall(outside.join("Ada", IPV4[0], "boxed", create={"layout": WALL}))
