"""Line charts. Each line has its own dashes, and its name at its end."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from sixmax_client.ui import theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Point, Rect, lerp
from sixmax_client.ui.theme import Colour
from sixmax_client.wording.window.statistics import abbreviated

_MAX_POINTS = 400
_SUPERSAMPLING = 2  # Lines are drawn this much larger, to smooth them.
_MARGIN, _SAMPLE = 4, 32
_BAND = (*theme.GOLD, 44)


class Stroke(NamedTuple):
    colour: Colour
    dashes: tuple[int, ...] = ()  # Lengths of dash and gap, in line widths.
    width: float = 2


STROKES = (
    Stroke(theme.GOLD, width=3),
    Stroke((130, 190, 255), (4, 2)),
    Stroke(theme.MINT, (1, 1)),
    Stroke(theme.ALARM, (6, 2, 1, 2)),
    Stroke((206, 170, 255), (9, 3)),
    Stroke((214, 220, 228), width=1.5),
)


class Series(NamedTuple):
    name: str
    figure: str  # Its last value, as shown beside its name.
    points: tuple[Point, ...]
    stroke: Stroke


class BandPoint(NamedTuple):
    x: float
    y: float
    margin: float  # Above and below.


def downsample(values: Sequence[float]) -> tuple[Point, ...]:
    """Few enough points to draw, keeping both ends and every peak and trough."""
    if len(values) <= _MAX_POINTS:
        return tuple(enumerate(values))
    keep, run = {0, len(values) - 1}, math.ceil(2 * len(values) / _MAX_POINTS)
    for first in range(0, len(values), run):
        part = list(values[first : first + run])
        keep |= {first + part.index(min(part)), first + part.index(max(part))}
    return tuple((number, values[number]) for number in sorted(keep))


def ticks(low: float, high: float, most: int = 5) -> list[int]:
    """Round whole numbers, from at or below `low` to at or above `high`."""
    least = max(1, (high - low) / most)
    power = 10 ** math.floor(math.log10(least))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def paint(
    canvas: Canvas,
    area: Rect,
    lines: Sequence[Series],
    x_label: str,
    y_label: str,
    decimals: int = 0,
    x_note: Callable[[int], str] | None = None,
) -> None:
    """A line that stops early is named under where it stops.

    At 2 `decimals`, the heights are in cents. `x_note` gives a second label for a place along x.
    """
    last, pitch = max(1, *(line.points[-1][0] for line in lines)), 19 * canvas.text_scale
    whole = [line for line in lines if line.points[-1][0] == last]
    early = sorted((each for each in lines if each not in whole), key=lambda s: -s.points[-1][0])
    below = len(early) + bool(x_note)
    plot = Rect(area.x + 62, area.y + 32, area.w - 262, area.h - 68 - pitch * below)
    values = [0, *(y for line in lines for _, y in line.points)]
    rows = ticks(min(values), max(values), 6)

    def to_plot(x: float, y: float) -> Point:
        return plot.w * x / last, plot.h * (rows[-1] - y) / (rows[-1] - rows[0])

    for value in rows:
        y = plot.y + to_plot(0, value)[1]
        canvas.fill(Rect(plot.x, y, plot.w, 1), theme.BUTTON if value else theme.MUTED)
        label = _on_axis(value, rows, decimals)
        canvas.text(label, (plot.x - 8, y), 13, theme.MUTED, align=RIGHT, width=54)
    columns = [value for value in ticks(0, last, 5 if x_note else 8) if value <= last]
    for value in columns:
        x = plot.x + to_plot(value, 0)[0]
        canvas.fill(Rect(x, plot.bottom, 1, 5), theme.MUTED)
        canvas.text(_on_axis(value, columns), (x, plot.bottom + 18), 13, theme.MUTED, align=CENTRE)
        if x_note:
            canvas.text(x_note(value), (x, plot.bottom + 18 + pitch), 12, theme.MUTED, align=CENTRE)
    canvas.text(y_label, (area.x, area.y + 8), 13, theme.MUTED)
    canvas.text(x_label, (area.x, plot.bottom + 18), 13, theme.MUTED, width=48)

    drawn = [(line.stroke, tuple(to_plot(*point) for point in line.points)) for line in lines]

    def name(line: Series, leader: Point, at: Point) -> None:
        """A leader runs to a sample of the line, and then comes the name."""
        drawn.append((Stroke(theme.lighter(theme.EDGE, 40), width=1), (leader, at)))
        drawn.append((line.stroke, (at, (at[0] + _SAMPLE, at[1]))))
        x, y = plot.x + at[0] + _SAMPLE + 6, plot.y + at[1]
        room = area.right - x - canvas.measure(line.figure, 13) - 8
        end = canvas.text(line.name, (x, y), 14, line.stroke.colour, bold=True, width=room).right
        canvas.text(line.figure, (end + 8, y), 13, theme.MUTED)

    ends = [to_plot(*line.points[-1]) for line in whole]
    heights = _spread([y for _, y in ends], pitch, plot.h)
    for line, end, y in zip(whole, ends, heights, strict=True):
        name(line, end, (plot.w + 14, y))
    for number, line in enumerate(early):  # The earliest is lowest, so no leader crosses a name.
        x = to_plot(*line.points[-1])[0]
        name(line, (x, plot.h + 28), (x, plot.h + 42 + pitch * number))
    size = canvas.px(plot.w + 14 + _SAMPLE + 2 * _MARGIN), canvas.px(area.bottom - plot.y + _MARGIN)
    art = Art(_picture, (size, canvas.scale, tuple(reversed(drawn))))
    canvas.put(art, (plot.x - _MARGIN, plot.y - _MARGIN), (0, 0))


def paint_band(
    canvas: Canvas, area: Rect, points: tuple[BandPoint, ...], labels: tuple[str, str, str]
) -> None:
    """A small chart of one line in its band. `labels` go under its left, middle and right.

    It has room for the band's end. Where the band is wider than that, it may be cut off.
    """
    plot, end = Rect(area.x + 44, area.y + 6, area.w - 48, area.h - 26), points[-1]
    values = [end.y - end.margin, end.y + end.margin, *(each.y for each in points)]
    spare = 0.12 * (max(values) - min(values))
    low, high = min(values) - spare, max(values) + spare

    def height(value: float) -> float:
        return plot.h * min(1, max(0, (high - value) / (high - low)))

    for value in ticks(low, high, 5):
        if low <= value <= high:
            y = plot.y + height(value)
            canvas.fill(Rect(plot.x, y, plot.w, 1), theme.BUTTON)
            canvas.text(str(value), (plot.x - 6, y), 11.5, theme.MUTED, align=RIGHT, width=42)
    for label, align in zip(labels, (0, CENTRE, RIGHT), strict=True):
        at = plot.x + plot.w * align, plot.bottom + 14
        canvas.text(label, at, 11.5, theme.MUTED, align=align, width=plot.w * 0.6)
    upper, line, lower = (
        tuple((plot.w * x / end.x, height(y + side * margin)) for x, y, margin in points)
        for side in (1, 0, -1)
    )
    size = canvas.px(plot.w + 2 * _MARGIN), canvas.px(plot.h + 2 * _MARGIN)
    paths = ((Stroke(theme.GOLD), line),)
    art = Art(_picture, (size, canvas.scale, paths, upper + lower[::-1]))
    canvas.put(art, (plot.x - _MARGIN, plot.y - _MARGIN), (0, 0))


def _on_axis(value: int, axis: list[int], decimals: int = 0) -> str:
    """All of an axis's labels are abbreviated, or none."""
    unit = 10**decimals
    if max(map(abs, axis)) >= 100_000 * unit:
        return abbreviated(value / unit)
    shown = decimals if any(each % unit for each in axis) else 0
    return f"{value / unit:,.{shown}f}".replace("-", "−")


def _spread(wanted: list[float], gap: float, most: float) -> list[float]:
    """Moves labels as little as it can, to be `gap` apart and no lower than `most`."""
    order, heights, edge = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted), -gap
    for number in order:
        heights[number] = edge = max(heights[number], edge + gap)
    edge = most + gap
    for number in reversed(order):
        heights[number] = edge = min(heights[number], edge - gap)
    return heights


def _picture(
    size: tuple[int, int],
    scale: float,
    paths: tuple[tuple[Stroke, tuple[Point, ...]], ...],
    band: tuple[Point, ...] = (),
) -> Image.Image:
    zoom = scale * _SUPERSAMPLING
    picture = Image.new("RGBA", (size[0] * _SUPERSAMPLING, size[1] * _SUPERSAMPLING))
    pen = ImageDraw.Draw(picture)
    if band:
        pen.polygon([((x + _MARGIN) * zoom, (y + _MARGIN) * zoom) for x, y in band], _BAND)
    for stroke, path in paths:
        points = [((x + _MARGIN) * zoom, (y + _MARGIN) * zoom) for x, y in path]
        width = stroke.width * zoom
        for dash in _dashed(points, [length * width for length in stroke.dashes]):
            pen.line(dash, stroke.colour, round(width), joint="curve")
        if len(points) > 2:
            pen.circle(points[-1], 3.5 * zoom, stroke.colour)
    return picture.reduce(_SUPERSAMPLING)


def _dashed(points: list[Point], lengths: list[float]) -> list[list[Point]]:
    if not lengths:
        return [points]
    pieces, left = [[points[0]]], lengths[0]
    for start, end in pairwise(points):
        at = start
        while (distance := math.dist(at, end)) > left:
            at = lerp(at, end, left / distance)
            pieces[-1].append(at)
            left = lengths[len(pieces) % len(lengths)]
            pieces.append([at])
        pieces[-1].append(end)
        left -= distance
    return pieces[::2]
