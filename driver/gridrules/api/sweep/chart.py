"""A sweep's rows as a chart: a panel for each measure, by board size, with the mean over the seeds."""

import io
from collections.abc import Collection, Sequence
from importlib.util import find_spec
from math import log10
from pathlib import Path
from statistics import fmean
from typing import Any

from gridrules.api.sweep.table import Row
from gridrules.base.errors import InputError, printable
from gridrules.base.paths import PathName
from gridrules.base.text_files import require_writable, write_whole

_PANELS = {
    "solvable": "solvable",
    "count": "solutions",
    "clues": "clues",
    "fewest": "fewest clues",
    "conflicts": "conflicts in solving",
    "difficulty": "difficulty",
}
_FORMATS = ("svg", "png", "pdf")
# More series than this are a shaded table, because so many lines cannot be told apart.
_MOST_LINES = 8
# Nothing is a formula, whatever the user's matplotlibrc says, and the same rows give the same SVG.
_SETTINGS: Any = {
    "text.parse_math": False,
    "text.usetex": False,
    "axes.formatter.use_mathtext": False,
    "svg.hashsalt": "gridrules",
    "svg.fonttype": "none",
}
# The rows that have a value, by series and by the index of their board.
Series = dict[str, dict[int, list[Row]]]


def _format(path: PathName) -> str:
    return Path(path).suffix.lower().removeprefix(".")


def require_drawable(path: PathName, measures: Collection[str]) -> None:
    """Refuse before the work what would fail after it."""
    if _format(path) not in _FORMATS:
        raise InputError(f"{printable(str(path))}: a chart's name must end in .svg, .png or .pdf")
    require_writable(path)
    if set(measures) == {"implied"}:
        raise InputError("a chart needs a measure other than implied")
    if find_spec("matplotlib") is None:
        raise InputError("a chart needs matplotlib: run `pip install 'gridrules[plot]'`")


def _board(row: Row) -> tuple[int, int, int]:
    rows, cols = row["rows"] or 0, row["cols"] or 0
    return rows * cols, rows, cols


def _series(rows: Sequence[Row], column: str, boards: list[tuple[int, int, int]]) -> Series:
    settings = [name for name in rows[0] if name in ("template", "rules") or name.startswith("param_")]
    varied = [name for name in settings if len({row[name] for row in rows}) > 1] or ["template"]
    series: Series = {}
    for row in rows:
        words = (f"{name[6:]}={row[name]}" if name.startswith("param_") else row[name] or "no rule" for name in varied)
        by_board = series.setdefault(", ".join(words), {})
        if row[column] is not None:
            by_board.setdefault(boards.index(_board(row)), []).append(row)
    return series


def _mean(rows: list[Row], column: str) -> float:
    return fmean(row[column] for row in rows)


def _is_bound(rows: list[Row], column: str) -> bool:
    return column == "count" and not all(row["count_exact"] for row in rows)


def _lines(axes: Any, series: Series, column: str) -> None:
    for by_board in series.values():
        places = sorted(by_board)
        (line,) = axes.plot(places, [_mean(by_board[place], column) for place in places])
        for place, rows in by_board.items():
            style = {"marker": "^", "s": 60} if _is_bound(rows, column) else {"s": 14, "alpha": 0.5}
            axes.scatter([place] * len(rows), [row[column] for row in rows], color=line.get_color(), **style)
    if column == "count":
        axes.set_yscale("symlog", linthresh=1)
        # This scale's own labels are formulas.
        axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.set_ylim(bottom=0)
    # Left to itself, the legend drops a name that starts with an underscore.
    for text, label in zip(axes.legend(axes.lines, ["-"] * len(series), frameon=False).texts, series, strict=True):
        text.set_text(label)


def _shaded(axes: Any, series: Series, column: str, boards: int) -> None:
    shades = [[float("nan")] * boards for _ in series]
    for line, by_board in enumerate(series.values()):
        for place, rows in by_board.items():
            mean = _mean(rows, column)
            shades[line][place] = log10(1 + mean)
            text = f"≥{mean:.6g}" if _is_bound(rows, column) else f"{mean:.6g}"
            axes.text(place, line, text, ha="center", va="center", size=7)
    axes.imshow(shades, cmap="Blues", aspect="auto", alpha=0.6, vmin=0)
    axes.set_yticks(range(len(series)), list(series), size=7)


def save(rows: Sequence[Row], path: PathName) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    boards = sorted({_board(row) for row in rows})
    panels = {column: _series(rows, column, boards) for column in _PANELS if column in rows[0]}
    lines = max(map(len, panels.values()))
    size = (5.5 * len(panels), 4.0) if lines <= _MOST_LINES else (4 + 5.5 * len(panels), min(2 + lines / 5, 300))
    image = io.BytesIO()
    with rc_context(_SETTINGS):
        figure = Figure(figsize=size, layout="constrained")
        grid = figure.subplots(1, len(panels), squeeze=False, sharey=lines > _MOST_LINES)
        for axes, (column, series) in zip(grid[0], panels.items(), strict=True):
            if lines <= _MOST_LINES:
                _lines(axes, series, column)
            else:
                _shaded(axes, series, column, len(boards))
            title = _PANELS[column]
            if lines <= _MOST_LINES and _is_bound(list(rows), column):
                title += " (a triangle is a lower bound)"
            axes.set(title=title, xlabel="board")
            axes.set_xticks(range(len(boards)), [f"{high}×{wide}" if high else "none" for _, high, wide in boards])
        figure.savefig(image, format=_format(path), metadata={"Date": None} if _format(path) == "svg" else None)
    write_whole(path, image.getvalue())
