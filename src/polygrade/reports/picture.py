"""Draws a Picture as a small SVG. Importing matplotlib would take longer than grading ten notebooks."""

import math
from base64 import b64encode
from dataclasses import dataclass
from html import escape

from polygrade.reports.wording import one_line
from polygrade.results.model import Picture, Series

WIDTH = 440
LEFT, RIGHT, TOP, BOTTOM = 64, 426, 10, 230
LEGEND_TOP, LEGEND_ROW = 288, 19
MOST_POINTS = 240  # Of one series: more cannot be told apart at this size.
LARGEST = 1e150  # Values are held to this, so that differences stay finite.
MOST_STRETCH = 3  # The frame grows to hold the student's curve, up to this many times its height.
MOST_STRETCH_IF_UNSEEN = 20  # Where none of the curve would show, a flattened picture still says more.
COLOURS = {
    "data": ["#6b7280", "#7c3aed", "#047857"],
    "yours": ["#c2410c", "#86198f", "#854d0e"],
    "expected": ["#0369a1", "#111827", "#047857"],
}
# Series differ in dash, width or filling too, for print and for readers without colour vision.
DASHES = {"yours": ["none", "14 3 3 3", "16 5"], "expected": ["7 5", "2 4", "7 4 2 4"]}
LOOKS = {"data": "points", "yours": "a thick line", "expected": "a thin dashed line"}

Point = tuple[float, float]


@dataclass(frozen=True)
class Drawing:
    title: str
    source: str  # A data URL. Jupyter strips an inline <svg> from an untrusted notebook, but not an <img>.
    description: str
    warnings: list[str]  # What the picture cannot show.


@dataclass(frozen=True)
class _Axis:
    low: float
    high: float
    start: float
    end: float

    @classmethod
    def around(cls, values: list[float], start: float, end: float) -> _Axis:
        low, high = min(values, default=0), max(values, default=1)
        size = max(abs(low), abs(high))
        flat = high - low <= max(size * 1e-9, 1 / LARGEST)
        margin = (size / 10 if size > 1 / LARGEST else 1) if flat else (high - low) / 20
        return cls(low - margin, high + margin, start, end)

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def pixel(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.start + min(max(share, -50), 50) * (self.end - self.start)

    def ticks(self) -> list[tuple[float, str]]:
        least = (self.high - self.low) / 6
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
        size = max(abs(self.low), abs(self.high))
        digits = max(math.ceil(math.log10(size / step)) + 1, 6 if size < 1e6 else 2)
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(self.pixel(count * step), f"{count * step:.{digits}g}") for count in counts]


def draw(picture: Picture) -> Drawing:
    """The frame is set by the data and the expected curve, so that a wild answer cannot flatten them."""
    ordered = sorted(picture.series, key=lambda series: list(LOOKS).index(series.role))  # Thin over thick.
    drawn = [(series, _points(series)) for series in ordered]
    across, up = _frame(drawn)
    marks, legend, warnings, parts = [], [], [], []
    for row, (series, points) in enumerate(drawn):
        style = _style(series, sum(other.role == series.role for other in ordered[:row]))
        marks.append(_marks(series, points, across, up, style))
        legend.append(_legend_entry(series, row, style))
        warnings += _warnings(series, points, across, up)
        values = [point[1] for point in points if point]
        extent = f", with values from {min(values):.3g} to {max(values):.3g}" if values else ", not drawn"
        parts.append(f"{series.label} as {LOOKS[series.role]}{extent}")
    height = LEGEND_TOP + LEGEND_ROW * len(drawn) - 8
    box = f"{LEFT} {TOP} {RIGHT - LEFT} {BOTTOM - TOP}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        f'height="{height}" font-family="sans-serif" font-size="13" fill="#1f2937">'
        f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>{_axes(picture, across, up)}'
        f'<svg x="{LEFT}" y="{TOP}" width="{RIGHT - LEFT}" height="{BOTTOM - TOP}" viewBox="{box}">'
        f"{''.join(marks)}</svg>{''.join(legend)}</svg>"
    )
    return Drawing(
        title=picture.title,
        source="data:image/svg+xml;base64," + b64encode(svg.encode()).decode(),
        description=f"A chart of {picture.y_label} against {picture.x_label}: {'; '.join(parts)}.",
        warnings=warnings,
    )


def _points(series: Series) -> list[Point | None]:
    """None marks a gap in a line."""
    pairs = [pair for pair in zip(series.x, series.y, strict=False) if math.isfinite(pair[0])]
    if series.role != "data":
        pairs.sort(key=lambda pair: pair[0])
    return [
        None if y is None or not math.isfinite(y) else (_held(x), _held(y))
        for x, y in pairs[:: len(pairs) // MOST_POINTS + 1]
    ]


def _held(value: float) -> float:
    return value if abs(value) < LARGEST else math.copysign(LARGEST, value)


def _frame(drawn: list[tuple[Series, list[Point | None]]]) -> tuple[_Axis, _Axis]:
    yours = [point for series, points in drawn if series.role == "yours" for point in points if point]
    trusted = [point for series, points in drawn if series.role != "yours" for point in points if point]
    xs, ys = [x for x, _ in trusted or yours], [y for _, y in trusted or yours]
    alone = _Axis.around(ys, BOTTOM, TOP)
    both = _Axis.around(ys + [y for _, y in yours], BOTTOM, TOP)
    stretch = MOST_STRETCH if any(alone.holds(y) for _, y in yours) else MOST_STRETCH_IF_UNSEEN
    fits = both.high - both.low <= stretch * (alone.high - alone.low)
    return _Axis.around(xs, LEFT, RIGHT), both if fits else alone


def _style(series: Series, earlier: int) -> str:
    colour = COLOURS[series.role][earlier % 3]
    if series.role == "data":
        return f'stroke="{colour}" fill="{"#fff" if earlier % 2 else colour}" opacity=".7"'
    width = 3 if series.role == "yours" else 1.8
    dashes = DASHES[series.role][earlier % 3]
    return f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"'


def _marks(series: Series, points: list[Point | None], across: _Axis, up: _Axis, style: str) -> str:
    steps = []
    for before, point, after in zip([None, *points], points, [*points[1:], None], strict=False):
        if point:
            place = f"{across.pixel(point[0]):.1f} {up.pixel(point[1]):.1f}"
            if series.role == "data" or not (before or after):
                steps.append(_dot(place))
            else:
                steps.append(f"{'L' if before else 'M'}{place}")
    return f'<path d="{"".join(steps)}" {style}/>'


def _dot(place: str) -> str:
    return f"M{place}m-2 0a2 2 0 0 0 4 0a2 2 0 0 0-4 0"


def _legend_entry(series: Series, row: int, style: str) -> str:
    y = LEGEND_TOP + LEGEND_ROW * row
    sample = _dot(f"{LEFT + 16} {y - 4}") if series.role == "data" else f"M{LEFT} {y - 4}h32"
    return f'<path d="{sample}" {style}/>{_text(series.label, f"{LEFT + 40} {y}", "start")}'


def _axes(picture: Picture, across: _Axis, up: _Axis) -> str:
    columns, rows = across.ticks(), up.ticks()
    grid = [f"M{x:.1f} {TOP}V{BOTTOM}" for x, _ in columns] + [f"M{LEFT} {y:.1f}H{RIGHT}" for y, _ in rows]
    return "".join(
        [
            f'<path d="{"".join(grid)}" stroke="#e5e7eb"/>',
            f'<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="#6b7280"/>',
            *(_text(label, f"{x:.1f} {BOTTOM + 17}", "middle") for x, label in columns),
            *(_text(label, f"{LEFT - 5} {y + 4:.1f}", "end") for y, label in rows),
            _text(picture.x_label, f"{(LEFT + RIGHT) / 2} {BOTTOM + 36}", "middle"),
            _text(picture.y_label, f"12 {(TOP + BOTTOM) / 2}", "middle", turn=-90),
        ]
    )


def _text(text: str, place: str, anchor: str, turn: int = 0) -> str:
    where = f'transform="translate({place}) rotate({turn})" text-anchor="{anchor}"'
    return f"<text {where}>{escape(one_line(text))}</text>"


def _warnings(series: Series, points: list[Point | None], across: _Axis, up: _Axis) -> list[str]:
    warnings = []
    if missing := sum(y is None or not math.isfinite(y) for y in series.y):
        warnings.append(f"“{series.label}” is NaN or infinite at {missing} of {len(series.y)} points.")
    outside = [y for x, y in filter(None, points) if across.holds(x) and not up.holds(y)]
    if outside:
        middle = (up.low + up.high) / 2
        furthest = max(outside, key=lambda y: abs(y - middle))
        reach = f"{furthest:.3g}" + (" and beyond" if abs(furthest) == LARGEST else "")
        verb = "lies wholly outside" if len(outside) == sum(map(bool, points)) else "leaves"
        warnings.append(f"“{series.label}” {verb} the frame, and reaches {reach}.")
    return warnings
