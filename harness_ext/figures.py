"""Saves figures, with users' text kept as text."""

import io
from collections.abc import Callable
from typing import Any

import matplotlib
from matplotlib.figure import Figure

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "svg.hashsalt": "psyling",
}


def figure_files(draw: Callable[[], Figure], formats: tuple[str, ...]) -> dict[str, bytes]:
    pictures = {name: io.BytesIO() for name in formats}
    with matplotlib.rc_context(_STYLE):
        figure = draw()
        for name, picture in pictures.items():
            figure.savefig(picture, format=name)
    return {name: picture.getvalue() for name, picture in pictures.items()}
