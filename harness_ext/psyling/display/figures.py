"""Draws and saves figures, with users' text kept as text."""

import io
import math
import re
import sys
import warnings
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from functools import cache
from itertools import cycle
from typing import Any, NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

from psyling_data.text.regions import CHINESE

WIDTH = 5.6  # inches
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666")  # Okabe and Ito's
MARKERS = "os^Dv<>P"
_IN_A_CHINESE_FONT = "这们這們"  # simplified and traditional
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "savefig.dpi": 200,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "svg.hashsalt": "psyling",
}


def styled() -> AbstractContextManager[None]:
    return matplotlib.rc_context(_STYLE)


@cache
def _chinese_font() -> str | None:
    """The files are searched anew, since matplotlib's own list misses a font that was installed after it."""
    for path in sorted(findSystemFonts(), key=lambda path: (not re.search("(?i)sans.*regular|hei", path), path)):
        with suppress(OSError, RuntimeError):  # no font that FreeType reads
            font = FT2Font(path)
            if all(font.get_char_index(ord(character)) for character in _IN_A_CHINESE_FONT):
                fontManager.addfont(path)
                return font.family_name
    return None


def add_chinese_font(figure: Figure) -> bool:
    """To each text that needs it, for the characters that its own font lacks. Says whether any did."""
    texts = [text for text in figure.findobj(Text) if re.search(CHINESE, text.get_text())]
    if texts and (font := _chinese_font()):
        for text in texts:
            text.set_fontfamily(list(dict.fromkeys([*text.get_fontfamily(), font])))
    return bool(texts)


def figure_files(draw: Callable[[], Figure], formats: tuple[str, ...]) -> dict[str, bytes]:
    pictures = {name: io.BytesIO() for name in formats}
    with styled(), warnings.catch_warnings():
        if formats == ("svg",):  # its text is drawn with the viewer's fonts
            warnings.filterwarnings("ignore", "Glyph .* missing")
        if add_chinese_font(figure := draw()):
            matplotlib.rcParams["pdf.fonttype"] = 3  # as type 42, an OpenType font makes an invalid PDF
            if formats != ("svg",) and not _chinese_font():
                print(
                    "Only an SVG figure can show Chinese here: install a font such as Noto Sans CJK.", file=sys.stderr
                )
                warnings.filterwarnings("ignore", "Glyph .* missing")
        for name, picture in pictures.items():
            figure.savefig(picture, format=name, metadata={"Date": None} if name == "svg" else None)
    return {name: picture.getvalue() for name, picture in pictures.items()}


class Dot(NamedTuple):
    value: float | None
    interval: tuple[float, float] | None = None


def series_style(number: int) -> dict[str, Any]:
    """A colour and a marker, so that neither alone must be told apart."""
    return {"color": COLOURS[number % len(COLOURS)], "marker": MARKERS[number % len(MARKERS)], "markersize": 5}


def new_figure(height: float = 3.4, width: float = WIDTH) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def add_legend(figure: Figure) -> None:
    found = {
        label: handle for axes in figure.axes for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    if found:
        columns = 1 if max(map(len, found)) > 36 else 2
        figure.set_figheight(figure.get_figheight() + 0.2 * math.ceil(len(found) / columns))
        figure.legend(found.values(), found, loc="outside lower center", ncols=columns, frameon=False)


def legend_label(text: str) -> str:
    """matplotlib hides a label that starts with an underscore."""
    return shortened(text, 60).replace("_", " ", 1 if text.startswith("_") else 0)


def shortened(text: str, length: int = 42) -> str:
    return text if len(text) <= length else f"{text[: length // 3]}…{text[length // 3 + 1 - length :]}"


def dot_plot(panels: Mapping[str, Mapping[str, Mapping[str, Dot]]], lines: Mapping[str, float] = {}) -> Figure:
    """Each panel's axis label, then each row's label, then each series."""
    series = list(dict.fromkeys(name for rows in panels.values() for dots in rows.values() for name in dots))
    heights = [0.6 + len(rows) * (0.16 + 0.08 * len(series)) for rows in panels.values()]
    figure = new_figure(sum(heights))
    grid = figure.subplots(len(panels), height_ratios=heights, squeeze=False)
    for [axes], (label, rows) in zip(grid, panels.items(), strict=True):
        for row, dots in enumerate(rows.values()):
            for name, dot in dots.items():
                number = series.index(name)
                y, style = row + 0.6 * ((number + 0.5) / len(series) - 0.5), series_style(number)
                if dot.value is not None:
                    axes.plot([dot.value], [y], linestyle="", label=legend_label(name), **style)
                    axes.plot(dot.interval or [], [y, y] if dot.interval else [], color=style["color"])
        for (name, value), dashes in zip(lines.items(), cycle([":", "--", "-."])):
            axes.axvline(value, color="#555", linestyle=dashes, linewidth=1, label=legend_label(name))
        axes.set_yticks(range(len(rows)), map(shortened, rows))
        axes.set(xlabel=label, ylim=(len(rows) - 0.5, -0.5))
        axes.grid(axis="y", color="#eee")
    add_legend(figure)
    return figure
