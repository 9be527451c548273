"""Summarises the ratios of a run: as geometric means, and as a chart."""

import math
import statistics
from collections import defaultdict
from html import escape
from typing import Iterator, NamedTuple


class Ratio(NamedTuple):
    """A peer's figures divided by mincc's."""

    benchmark: str
    peer: str
    time: float
    memory: float


def summarise_ratios(ratios: list[Ratio]) -> Iterator[str]:
    """Yields a line for each peer in each group, which is the part of a name before its slash."""
    groups = defaultdict(list)
    for ratio in ratios:
        groups[ratio.benchmark.partition("/")[0], ratio.peer].append(ratio)
    for (group, peer), members in groups.items():
        times = [member.time for member in members]
        memory = statistics.geometric_mean(member.memory for member in members)
        yield (f"{group} versus {peer}, geometric mean of {len(members)}: "
               f"time {statistics.geometric_mean(times):.2f} "
               f"({min(times):.2f} to {max(times):.2f}), memory {memory:.2f}")


ROW_HEIGHT = 18
LABEL_WIDTH = 230
DOUBLING_WIDTH = 80
TICKS = [0.5, 1, 2, 4, 8, 16, 32]


def get_x(ratio: float) -> float:
    """Returns the coordinate of `ratio` on the chart's logarithmic axis."""
    return LABEL_WIDTH + DOUBLING_WIDTH * math.log2(min(max(ratio, TICKS[0]), TICKS[-1]) / TICKS[0])


def draw_chart(ratios: list[Ratio]) -> str:
    """Returns an SVG image with a bar for each time ratio, pointing right if mincc is faster."""
    width, height = get_x(TICKS[-1]) + 50, ROW_HEIGHT * (len(ratios) + 2)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
             'font-family="sans-serif" font-size="12">',
             '<rect width="100%" height="100%" fill="white"/>']
    for tick in TICKS:
        parts.append(f'<path d="M{get_x(tick):.0f} {ROW_HEIGHT}V{height}" stroke="#ccc"/>'
                     f'<text x="{get_x(tick):.0f}" y="13" text-anchor="middle">{tick}×</text>')
    ordered = sorted(ratios, key=lambda ratio: (ratio.peer, -ratio.time))
    for row, ratio in enumerate(ordered, start=2):
        left, right = sorted([get_x(1), get_x(ratio.time)])
        baseline = row * ROW_HEIGHT
        colour = "#2a6fb0" if ratio.time >= 1 else "#c8501e"
        parts.append(f'<text x="4" y="{baseline}">{escape(ratio.benchmark)}</text>'
                     f'<text x="{LABEL_WIDTH - 60}" y="{baseline}">{escape(ratio.peer)}</text>'
                     f'<rect x="{left:.1f}" y="{baseline - 11}" width="{right - left:.1f}" '
                     f'height="13" fill="{colour}"/>'
                     f'<text x="{right + 4:.1f}" y="{baseline}">{ratio.time:.2f}</text>')
    return "\n".join([*parts, "</svg>\n"])
