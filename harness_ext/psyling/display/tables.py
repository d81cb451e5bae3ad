"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from psyling_data.metric import rounded_text


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Never folds or cuts a cell, so that names can be copied and searched for."""
    table = Table(*header, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console(width=10_000).print(table)


def number_text(value: float | None, digits: int = 3) -> str:
    return "missing" if value is None else rounded_text(value, digits)


def p_text(p: float | None) -> str:
    return "" if p is None else "<0.0001" if p < 0.0001 else f"{p:.4f}"


def interval_text(bounds: tuple[float, float] | None) -> str:
    return f"[{number_text(bounds[0])}, {number_text(bounds[1])}]" if bounds else ""
