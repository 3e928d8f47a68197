"""Faults at random, behind HAProxy, while players resend by `seq`."""

import json
import os
import random
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cluster.cluster import PASSING, Cluster, try_to_join
from harness.player import Player, Refused
from harness.programs import run
from harness.server import Server, is_healthy
from harness.waiting import wait_for
from harness.websocket import Closed

FAULTS = int(os.environ.get("ISOSWEEP_TEST_FAULTS", 5))
SIDE = 200
RULES = {"layout": ["*.*" + "." * (SIDE - 3)] * SIDE, "lives": 1}


def nth_move(player: int, seq: int) -> tuple[int, int, bool]:
    """A flag goes on a tile and comes off again. So a pair that is sent again would show, if it were made again."""
    tile = (seq - 1) // 2 * 2 + player % 2
    return 3 + tile % (SIDE - 3), tile // (SIDE - 3), seq % 2 == 1


class Flagger:
    """Makes one move after another, each until it is acknowledged."""

    def __init__(self, port: int, player: Player) -> None:
        self.port, self.room, self.id = port, player.room["name"], player.id
        self._token = player.welcome["token"]
        self._player: Player | None = None
        player.leave()
        self.acknowledged = 0

    def play(self, enough: threading.Event) -> None:
        while not enough.is_set():
            self.insist(self._move)
            self.acknowledged += 1
            time.sleep(0.05)

    def _move(self, player: Player) -> None:
        """With the two before, as if their answers had been lost."""
        for seq in range(max(self.acknowledged - 1, 1), self.acknowledged + 2):
            x, y, on = nth_move(self.id, seq)
            player.request("flag", x=x, y=y, on=on, seq=seq)

    def insist(self, act: Callable[[Player], object]) -> None:
        while True:
            player = self._player = self._player or wait_for(
                lambda: try_to_join(self.port, f"P{self.id}", self.room, token=self._token, view=False), "the room")
            try:
                act(player)
                return
            except Refused as refused:
                assert refused.code in PASSING, refused
                time.sleep(0.1)
            except Closed:
                player.leave()
                self._player = None


def break_something(cluster: Cluster, server: Server, kind: str) -> Callable[[], None]:
    """Returns what mends it."""
    link = cluster.links[server]

    def mend_link() -> None:
        link.cut()
        link.mend()

    if kind in ("kill", "stop"):
        server.kill() if kind == "kill" else server.stop()
        return server.start
    if kind == "freeze":
        server.process.send_signal(signal.SIGSTOP)
        return lambda: server.process.send_signal(signal.SIGCONT)
    if kind == "restart postgres":
        cluster.postgres.stop(crash=True)
        cluster.postgres.start()
    else:
        {"cut": link.cut, "silence": link.lose_everything, "lose answers": link.lose_answers}[kind]()
    return mend_link


@pytest.mark.heavy
def test_every_acknowledged_move_is_there_exactly_once(fragile_cluster: Cluster, tmp_path: Path) -> None:
    chance = random.Random(FAULTS)
    trio = [fragile_cluster.add() for _ in range(3)]
    port = fragile_cluster.put_haproxy_in_front()
    flaggers = []
    for index, server in enumerate(trio):
        founder = server.join("P1", f"room-{index}", create=RULES, view=False)
        founder.request("reveal", x=1, y=1)
        flaggers += [Flagger(port, founder), Flagger(port, trio[index - 1].join("P2", f"room-{index}", view=False))]

    kinds = ["kill", "stop", "freeze", "cut", "silence", "lose answers", "restart postgres"]
    deck = [kind for _ in range(FAULTS) for kind in chance.sample(kinds, len(kinds))]
    slowest = dict.fromkeys(kinds, 0.0)
    enough = threading.Event()
    with ThreadPoolExecutor(len(flaggers)) as pool:
        playing = [pool.submit(flagger.play, enough) for flagger in flaggers]
        try:
            for kind in deck[:FAULTS]:
                time.sleep(chance.random() / 2)
                busy = [server for server in trio if server.metric("isosweep_rooms_awake") > 0]
                began = time.monotonic()
                mend = break_something(fragile_cluster, chance.choice(busy or trio), kind)
                try:
                    wanted = [flagger.acknowledged + 2 for flagger in flaggers]
                    wait_for(lambda: any(future.done() for future in playing) or all(
                        flagger.acknowledged >= count for flagger, count in zip(flaggers, wanted)), f"play: {kind}")
                    slowest[kind] = max(slowest[kind], time.monotonic() - began)
                finally:
                    mend()
                wait_for(lambda: all(is_healthy(server.port) for server in trio), "all servers to be healthy")
        finally:
            enough.set()
        for future in playing:
            future.result()
    print("The longest until everyone had moved again:", {kind: round(taken, 1) for kind, taken in slowest.items()})

    for pair in zip(flaggers[::2], flaggers[1::2]):
        replay = tmp_path / f"{pair[0].room}.isoreplay"
        pair[0].insist(lambda player: player.request("reveal", x=0, y=0, seq=pair[0].acknowledged + 1))
        pair[0].insist(lambda player: replay.write_bytes(player.replay()))
        moves = json.loads(run("isosweep-cli", "review", replay).stdout)["moves"]
        for flagger in pair:
            made = [(move["x"], move["y"], move["action"] == "flag") for move in moves
                    if move["player"] == flagger.id and move["action"] != "reveal"]
            assert made == [nth_move(flagger.id, seq) for seq in range(1, flagger.acknowledged + 1)]
