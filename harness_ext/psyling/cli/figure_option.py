"""`--figure`, whose suffix names its format."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from psyling_data.errors import PsylingError
from psyling_data.io.output import check_writable, write_whole

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".pdf", ".svg", ".png")


def check_figure(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise PsylingError(f"{path}: a figure is one of {', '.join(FORMATS)}")
    check_writable(path)


def write_figure(path: Path, draw: Callable[[], "Figure"]) -> None:
    from psyling.display.figures import figure_files

    [content] = figure_files(draw, (path.suffix[1:].lower(),)).values()
    write_whole(path, content)
