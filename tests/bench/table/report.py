"""Results, and their Markdown."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

MIB = 1024 * 1024


def number(value: float) -> str:
    """Three significant digits, and never an exponent."""
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}" if abs(value) >= 0.1 else f"{value:.3f}"


@dataclass(frozen=True)
class Line:
    work: str
    ours: float
    beside: str
    theirs: float
    unit: str
    target: float
    less: bool = False  # the target is "so many times less", and not "at most so many times"
    fair: bool = True  # both sides did all of the work

    def ratio(self) -> float:
        above, below = (self.theirs, self.ours) if self.less else (self.ours, self.theirs)
        return above / below if below > 0 else float("inf")

    def holds(self) -> bool:
        return self.ratio() >= self.target if self.less else self.ratio() <= self.target

    def verdict(self) -> str:
        if not self.fair:
            return "**void: not delivered in full**"
        return "yes" if self.holds() else "**no**"

    def cells(self, judge: bool) -> list[str]:
        return [self.work, f"{number(self.ours)} {self.unit}", f"{self.beside}: {number(self.theirs)} {self.unit}",
                number(self.ratio()) + ("× less" if self.less else "×"),
                f"{self.target:g}× less" if self.less else f"at most {self.target:g}×",
                "not judged" if not judge else self.verdict()]


@dataclass
class Outcome:
    lines: list[Line] = field(default_factory=list)
    note: str = ""


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(cells) + " |" for cells in [header, *rows]]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1024 / MIB
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, " \
           f"{memory:.0f} GiB, {system}"
