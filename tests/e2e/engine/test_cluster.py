"""docker/cluster, started as its manual says."""

from cluster.cluster import try_to_join
from engine.installation import Installation
from engine.manual import recipe
from harness.boards import WALL, WALL_OPENED, win_wall
from harness.waiting import wait_for

CLUSTER = "docker compose -f docker/cluster/compose.yaml"


def test_a_game_goes_on_when_its_server_is_killed(installation: Installation) -> None:
    try:
        installation.start(recipe("docs/cluster.md", "up --detach").replace("YOUR-ADDRESS", "mines.example.org"))
        ada = wait_for(lambda: try_to_join(installation.port, "Ada", "den", create={"layout": WALL}), "a room")
        ada.request("reveal", x=0, y=0)
        (holder,) = [name for name in ("first", "second", "third")
                     if "Room den was created" in installation.run(f"{CLUSTER} logs {name}")]
        installation.run(f"{CLUSTER} kill {holder}")
        ada.until_closed()
        back = wait_for(lambda: try_to_join(installation.port, "Ada", "den", token=ada.welcome["token"]), "the room")
        assert (back.id, back.rows()) == (ada.id, WALL_OPENED)
        win_wall(back)
    finally:
        print(installation.run(f"{CLUSTER} logs --tail 20; {CLUSTER} down --volumes --rmi local"))
