"""`psyling compare`"""

import json
import sys
from pathlib import Path

import psyling
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_writable, write_whole

FIGURE_FORMATS = (".pdf", ".svg", ".png")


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
        if figure.suffix.lower() not in FIGURE_FORMATS:
            raise PsylingError(f"{figure}: a figure is one of {', '.join(FIGURE_FORMATS)}")
        check_writable(figure)
    found = psyling.compare(first, second, metrics)
    for note in found.notes:
        print(note, file=sys.stderr)
    if figure:
        from psyling.display.figures import figure_files

        [content] = figure_files(found.plot, (figure.suffix[1:].lower(),)).values()
        write_whole(figure, content)
    if as_json:
        print(json.dumps(found.as_dict(), allow_nan=False))
    else:
        _print_differences(found)
