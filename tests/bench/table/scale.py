"""The sizes of the work."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scale:
    """The quick run keeps every step and shrinks these."""

    crowd: int = 256
    rooms_of_eight: int = 60
    spread: int = 2000
    idle_rooms: int = 625
    household: int = 120
    people: int = 100_000
    days: int = 365
    side: int = 8192
    warm_up: int = 3
    seconds: int = 12
    turns: int = 5  # that Isosweep and the relay each take in a row of the table
    turn_seconds: int = 6
    rounds: int = 200
    restarts: int = 9
    seconds_before_kill: int = 3
    boards: float = 1
    swept_rooms_of_eight: tuple[int, ...] = (10, 30, 60, 90, 125)
    swept_crowds: tuple[int, ...] = (32, 64, 128, 256, 384)

    @property
    def board(self) -> str:
        return f"{self.side}x{self.side}"


QUICK = Scale(crowd=40, rooms_of_eight=4, spread=140, idle_rooms=25, household=40, side=1024, warm_up=0, seconds=1,
              turns=1, turn_seconds=1, rounds=10, restarts=1, seconds_before_kill=0, boards=0.02,
              swept_rooms_of_eight=(2,), swept_crowds=(20,), people=500, days=10)
