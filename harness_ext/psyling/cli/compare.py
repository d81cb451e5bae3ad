"""`psyling compare`"""

import json
import sys
from pathlib import Path

import psyling
from psyling.cli.figure_option import check_figure, write_figure
from psyling.display.tables import interval_text, number_text, p_text, print_table


def _print_differences(found: psyling.Comparison) -> None:
    rows = []
    for one, adjusted in zip(found.compared, found.adjusted_p, strict=True):
        value, interval, p = one.found or (None, None, None)
        numbers = [*map(number_text, (one.a.value, one.b.value, value)), interval_text(interval)]
        name = f"{one.task} ({one.variant})" if one.variant else one.task
        rows.append([name, one.metric, *numbers, p_text(p), p_text(adjusted), len(one.a.clusters)])
    print(f"A: {found.a}\nB: {found.b}\n")
    print_table(["task", "metric", "A", "B", "A - B", "95% interval", "p", "p (FDR)", "units"], rows)
    print("\nPaired over each task's independent units; Benjamini-Hochberg over these rows.")


def show_comparison(first: Path, second: Path, metrics: list[str], as_json: bool, figure: Path | None) -> None:
    if figure:
        check_figure(figure)
    found = psyling.compare(first, second, metrics)
    for note in found.notes:
        print(note, file=sys.stderr)
    if figure:
        write_figure(figure, found.plot)
    if as_json:
        print(json.dumps(found.as_dict(), allow_nan=False))
    else:
        _print_differences(found)
