"""`psyling score`"""

import json
import sys
from pathlib import Path
from typing import Literal

import psyling
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.responses.report import Report, reported_metrics
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, check_writable, write_whole


def show_score(
    name: str,
    paths: list[Path],
    columns: dict[str, str],
    as_json: bool,
    by: str | None,
    versus: list[Path],
    resample: Literal["participant", "sentence"] | None,
    means: Path | None = None,
    screen: bool | None = None,
) -> None:
    report = psyling.score(
        name, paths, columns=columns, by=by, versus=versus or None, resample=resample, exclude_flagged=screen
    )
    for notice in report.columns:
        print(notice, file=sys.stderr)
    result = report.values
    if means:
        if "item_means" not in result:
            raise PsylingError("--means needs a table of ratings")
        check_writable(means, paths)
        write_whole(
            means, as_csv(["item", "mean", "ratings"], (list(row.values()) for row in result["item_means"])).encode()
        )
    if as_json:
        print(json.dumps(result, allow_nan=False))
    else:
        _print_report(report)


def _print_report(report: Report) -> None:
    result, by, rows = report.values, report.by, []
    for metric in reported_metrics(result):
        p = [p_text(result.get(key)) for key in (f"{metric}_p", f"{metric}_p_fdr")]
        rows.append([metric, number_text(result[metric]), interval_text(result[f"{metric}_ci95"]), *p])
    if result["replies"]:  # ratings need not be of the task's own pairs
        print_table(["metric", "value", "95% interval", "p", "p (FDR)"], rows)
    if by:
        levels = result[f"by_{by}"]
        metrics = reported_metrics(levels[0])
        print()
        cells = ([f"{number_text(level[m])} {interval_text(level[f'{m}_ci95'])}" for m in metrics] for level in levels)
        print_table(
            [by, "replies", *metrics], ([v[by], v["replies"], *row] for v, row in zip(levels, cells, strict=True))
        )
        if anova := result.get("trial_anova"):
            print(f"\nRepeated measures: F{anova['df']} = {number_text(anova['f'])},", end=" ")
            print(f"p {p_text(anova['p']) or 'missing'}, on {anova['metric']}")
    print(f"\n{result['replies']} replies, {result['runs']} run(s). Intervals resample the {result['resampled']}.")
    if shared := result.get("shared_units"):
        print(f"The differences, and the values that end in _shared and _versus, are over the {shared} that both have.")
    for remark in report.remarks:
        print(remark)
