"""Describes what a call drew, as plain data, without rendering it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.category import StrCategoryFormatter
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex, to_rgba_array
from matplotlib.container import BarContainer
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FixedFormatter, FuncFormatter


@contextmanager
def drawn_axes() -> Iterator[list[dict[str, Any]]]:
    """The list is filled at the end, from every figure made meanwhile, even if it was closed or cleared."""
    figures: list[Figure] = []
    described: list[dict[str, Any]] = []
    create, clear = Figure.__init__, Figure.clear

    def create_and_keep(figure: Figure, *args: Any, **kwargs: Any) -> None:
        create(figure, *args, **kwargs)
        figures.append(figure)

    def describe_and_clear(figure: Figure, *args: Any, **kwargs: Any) -> None:
        described.extend(_describe(axes) for axes in figure.axes if axes.has_data())
        clear(figure, *args, **kwargs)

    plt.close("all")
    Figure.__init__, Figure.clear = create_and_keep, describe_and_clear  # type: ignore[assignment,method-assign]
    try:
        yield described
    finally:
        Figure.__init__, Figure.clear = create, clear  # type: ignore[method-assign]
    described.extend(_describe(axes) for figure in figures for axes in figure.axes)


def _describe(axes: Any) -> dict[str, Any]:
    figure = axes.get_figure()
    # A legend or label on the whole figure, or on an axes that shares an axis, serves this one too.
    sharing_x = [axes, *axes.get_shared_x_axes().get_siblings(axes)]
    sharing_y = [axes, *axes.get_shared_y_axes().get_siblings(axes)]
    legends = [legend for legend in (axes.get_legend(), *figure.legends) if legend]
    entries = [
        (_look(handle), text.get_text())
        for legend in legends
        for handle, text in zip(legend.legend_handles, legend.get_texts(), strict=False)
    ]
    return {
        "title": axes.get_title() or axes.get_title("left") or figure.get_suptitle(),
        "x_label": next(filter(None, (other.get_xlabel() for other in sharing_x)), figure.get_supxlabel()),
        "y_label": next(filter(None, (other.get_ylabel() for other in sharing_y)), figure.get_supylabel()),
        "legend": [text for _, text in entries],
        "x_ticks": _chosen_ticks(axes.xaxis),
        "x_limits": None if axes.get_autoscalex_on() else sorted(map(float, axes.get_xlim())),
        "y_limits": None if axes.get_autoscaley_on() else sorted(map(float, axes.get_ylim())),
        "marks": [
            {
                "kind": kind,
                "label": _shown_label(str(label), _look(artist), entries),
                "style": _finish(artist) + _look(artist),
                "x": _numbers(x),
                "y": _numbers(y),
            }
            for kind, label, artist, x, y in _marks(axes)
        ],
    }


def _marks(axes: Any) -> Iterator[tuple[Any, ...]]:
    """The kind, label, artist, x and y of each."""
    labels = {group[0]: group.get_label() for group in axes.containers if len(group)}
    for line in axes.lines:
        yield "line", labels.get(line, line.get_label()), line, *line.get_xydata().T
    for points in axes.collections:
        if isinstance(points, PathCollection):
            yield "scatter", points.get_label(), points, *np.ma.asarray(points.get_offsets()).T
    for bars in axes.containers:
        if isinstance(bars, BarContainer) and len(bars):
            x = [bar.get_x() + bar.get_width() / 2 for bar in bars]
            yield "bar", bars.get_label(), bars[0], x, [bar.get_height() for bar in bars]


def _look(artist: Any) -> str:
    if isinstance(artist, Line2D):
        return f"{to_hex(artist.get_color())} {artist.get_linestyle()} {artist.get_marker()}"
    colours: Any = to_rgba_array(artist.get_facecolor()) if hasattr(artist, "get_facecolor") else []
    return to_hex(colours[0]) if len(colours) else ""


def _finish(artist: Any) -> str:
    """What else tells two lines apart. A hand-made legend entry need not copy it."""
    if not isinstance(artist, Line2D):
        return ""
    traits = (
        "linewidth",
        "alpha",
        "drawstyle",
        "fillstyle",
        "markersize",
        "markerfacecolor",
        "markeredgecolor",
    )
    return f"{[getattr(artist, f'get_{trait}')() for trait in traits]} {vars(artist).get('_dash_pattern')} "


def _shown_label(label: str, look: str, entries: list[tuple[str, str]]) -> str:
    """`legend(["a", "b"])` leaves the artists unlabelled; a reader matches them by their look."""
    texts = {text for entry_look, text in entries if entry_look == look}
    return texts.pop() if len(texts) == 1 else label


def _chosen_ticks(axis: Any) -> dict[float, str]:
    formatter = axis.get_major_formatter()
    if not isinstance(formatter, FixedFormatter | FuncFormatter | StrCategoryFormatter):
        return {}
    positions = [float(position) for position in axis.get_majorticklocs()]
    return dict(zip(positions, map(str, formatter.format_ticks(positions)), strict=True))


def _numbers(values: Any) -> Any:
    return np.ma.asarray(values, dtype=float).filled(np.nan)
