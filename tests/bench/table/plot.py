"""A grid of line charts, as SVG."""

import bisect
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

WIDTH, HEIGHT = 380, 230  # of a panel
LEFT, RIGHT, TOP, BOTTOM = 50, 360, 34, 188  # its axes
LEGEND_HEIGHT = 34
# Told apart with any kind of colour vision.
COLORS = ("#0072b2", "#d55e00")
INK, GRID = "#333", "#ddd"


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    hollow: bool


@dataclass(frozen=True)
class Panel:
    title: str
    x_label: str
    logarithmic: bool  # upwards
    series: dict[str, list[Point]]


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    start: float
    end: float
    logarithmic: bool = False

    def place(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        share = math.log(max(value, low) / low, high / low) if self.logarithmic else (value - low) / (high - low)
        return round(self.start + share * (self.end - self.start), 1)


def linear_ticks(values: Sequence[float]) -> list[float]:
    """From 0, in at most five round steps."""
    most = max(values) or 1
    unit = 10.0 ** math.floor(math.log10(most / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if 5 * unit * factor >= most)
    return [step * index for index in range(math.ceil(most / step) + 1)]


def logarithmic_ticks(values: Sequence[float]) -> list[float]:
    """1, 2, 5, 10 and so on, around the values."""
    ladder = [factor * 10.0 ** power for power in range(-1, 7) for factor in (1, 2, 5)]
    first = max(0, bisect.bisect(ladder, min(values)) - 1)
    return ladder[first:max(first + 1, bisect.bisect(ladder, max(values))) + 1]


def text(x: float, y: float, words: str, anchor: str = "middle", weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-weight="{weight}">{escape(words)}</text>'


def dot(x: float, y: float, color: str, hollow: bool) -> str:
    return f'<circle cx="{x}" cy="{y}" r="3.5" fill="{"#fff" if hollow else color}" stroke="{color}"/>'


def chart(panel: Panel) -> Iterator[str]:
    points = [point for series in panel.series.values() for point in series]
    heights = [point.y for point in points]
    across = Axis(linear_ticks([point.x for point in points]), LEFT, RIGHT)
    up = Axis((logarithmic_ticks if panel.logarithmic else linear_ticks)(heights), BOTTOM, TOP, panel.logarithmic)
    yield text(LEFT, TOP - 14, panel.title, "start", "bold")
    yield text((LEFT + RIGHT) / 2, BOTTOM + 32, panel.x_label)
    for tick in across.ticks:
        yield text(across.place(tick), BOTTOM + 16, f"{tick:,g}")
    for tick in up.ticks:
        yield f'<path d="M{LEFT} {up.place(tick)}H{RIGHT}" stroke="{GRID}"/>'
        yield text(LEFT - 6, round(up.place(tick) + 4), f"{tick:,g}", "end")
    for series, color in zip(panel.series.values(), COLORS):
        corners = " ".join(f"{across.place(point.x)},{up.place(point.y)}" for point in series)
        yield f'<polyline points="{corners}" fill="none" stroke="{color}" stroke-width="2"/>'
        yield from (dot(across.place(point.x), up.place(point.y), color, point.hollow) for point in series)


def svg(title: str, rows: Sequence[Sequence[Panel]], hollow_means: str) -> str:
    """Every panel has the same series. The background is white, so that it can be read on a dark page too."""
    width, height = WIDTH * len(rows[0]), LEGEND_HEIGHT + HEIGHT * len(rows)
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="{INK}">',
             f"<title>{escape(title)}</title>", '<rect width="100%" height="100%" fill="#fff"/>']
    legend = [(name, color, False) for name, color in zip(rows[0][0].series, COLORS)]
    if any(point.hollow for row in rows for panel in row for series in panel.series.values() for point in series):
        legend.append((hollow_means, INK, True))
    for index, (name, color, hollow) in enumerate(legend):
        lines += [dot(LEFT + 4 + 100 * index, 18, color, hollow), text(LEFT + 14 + 100 * index, 22, name, "start")]
    for down, row in enumerate(rows):
        for along, panel in enumerate(row):
            lines += [f'<g transform="translate({WIDTH * along} {LEGEND_HEIGHT + HEIGHT * down})">', *chart(panel),
                      "</g>"]
    return "\n".join([*lines, "</svg>\n"])
