"""`psyling compare`"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.results.finding import by_model, find_results
from psyling.results.result import Result
from psyling.stats.estimates import Measure, difference, mean_over_tasks, on_shared_clusters
from psyling.stats.significance import false_discovery_adjusted
from psyling_data.catalog import pooled_groups
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_writable, write_whole

FIGURE_FORMATS = (".pdf", ".svg", ".png")
_SAME_TESTS, _SAME_ASKING = ("version", "data", "limit"), ("prompt", "readout", "start", "precision")
Pair = tuple[Result, Result]


def _one_model(path: Path) -> tuple[str, list[Result]]:
    models = by_model(find_results([path]))
    if len(models) > 1:
        first = next(iter(models.values()))[0].path
        example = first if first.parent == path else first.parent
        raise PsylingError(f"{path} holds {len(models)} models; name one model's folder or file, such as {example}")
    return next(iter(models.items()))


def _differences(pair: Pair, fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if len({getattr(result.header.signature, field) for result in pair}) > 1]


def _pairs(first: list[Result], second: list[Result]) -> Iterator[Pair]:
    """Runs of a task on the same tests; of several, those that were also asked alike."""
    for name in dict.fromkeys(result.task.name for result in [*first, *second]):
        both = [(a, b) for a in first for b in second if a.task.name == name == b.task.name]
        paired = [pair for pair in both if not _differences(pair, _SAME_TESTS)]
        whole = [pair for pair in paired if pair[0].header.signature.limit == "none"] or paired
        alike = [pair for pair in whole if not _differences(pair, _SAME_ASKING)] or whole
        if len(alike) > 1 and _differences(alike[0], _SAME_ASKING):
            raise PsylingError(
                f"{name} has several runs that could be paired; name two files, such as {alike[0][0].path}"
            )
        if not alike:
            reason = (
                f"the runs differ in {' and '.join(_differences(both[0], _SAME_TESTS))}" if both else "only one ran it"
            )
            print(f"Not compared: {name}: {reason}.", file=sys.stderr)
        elif unlike := _differences(alike[0], _SAME_ASKING):
            print(
                f"Note: on {name} the runs differ in {' and '.join(unlike)}, not in the model alone.", file=sys.stderr
            )
        yield from alike


def _measures(pairs: list[Pair], metrics: list[str]) -> dict[tuple[str, str, str], tuple[list[Measure], list[str]]]:
    """By task or group, what sets the run apart, and metric. With the ways in which the two were asked differently."""
    found = {}
    members = defaultdict(list)
    for pair in pairs:
        task = pair[0].task
        variant = ", ".join(
            [
                *map(" ".join, pair[0].departures.items()),
                *(["chat"] if all(r.header.signature.is_chat for r in pair) else []),
            ]
        )
        own, unlike = pair[0].main_metrics, _differences(pair, _SAME_ASKING)
        for metric in (
            own if "all" in metrics else [metric for metric in metrics if metric in own] if metrics else own[:1]
        ):
            measures = [result.measure(metric) for result in pair]
            found[task.name, variant, metric] = measures, unlike
            for group, tasks in pooled_groups().items():
                if task.name in tasks:
                    members[group, variant, metric].append(measures)
                    if len(members[group, variant, metric]) == len(tasks):
                        sides = zip(*members[group, variant, metric], strict=True)
                        found[group, variant, metric] = list(map(mean_over_tasks, sides)), unlike
    return found


def _draw(labels: list[str], rows: list[dict[str, Any]], path: Path) -> None:
    from psyling.display.figures import Dot, dot_plot, figure_files

    panels: dict[str, dict[str, dict[str, Dot]]] = defaultdict(dict)
    for row in rows:
        dots = {label: Dot(row[side], row[f"{side}_ci95"]) for label, side in zip(labels, "ab", strict=True)}
        panels[f"{row['metric']}, with 95% intervals"][f"{row['task']} {row['variant']}".strip()] = dots
    [content] = figure_files(lambda: dot_plot(panels), (path.suffix[1:].lower(),)).values()
    write_whole(path, content)


def show_comparison(first: Path, second: Path, metrics: list[str], as_json: bool, figure: Path | None) -> None:
    if figure:
        if figure.suffix.lower() not in FIGURE_FORMATS:
            raise PsylingError(f"{figure}: a figure is one of {', '.join(FIGURE_FORMATS)}")
        check_writable(figure)
    (a, a_results), (b, b_results) = _one_model(first), _one_model(second)
    if not (pairs := list(_pairs(a_results, b_results))):
        raise PsylingError(f"{first} and {second} share no task with the same version, data and limit")
    known = dict.fromkeys(metric for result, _ in pairs for metric in result.main_metrics)
    if unknown := [metric for metric in metrics if metric not in [*known, "all"]]:
        raise PsylingError(f"no metric {unknown[0]!r} to compare here; there are {', '.join(known)}")
    rows: list[dict[str, Any]] = []
    for (task, variant, metric), (measures, unlike) in _measures(pairs, metrics).items():
        shared = on_shared_clusters(*measures)
        rows.append(row := {"task": task, "variant": variant, "metric": metric, "units": len(shared[0].clusters)})
        row["differs_in"] = unlike
        for side, measure in zip("ab", shared, strict=True):
            row |= {side: measure.value, f"{side}_ci95": measure.interval() if figure or as_json else None}
        found = difference(measures[0], measures[1], paired=True)
        row |= dict(zip(("difference", "difference_ci95", "p"), found or [None] * 3, strict=True))
    for row, adjusted in zip(rows, false_discovery_adjusted([row["p"] for row in rows]), strict=True):
        row["p_fdr"] = adjusted
    if figure:
        _draw([a, b] if a != b else [f"{a} (A)", f"{b} (B)"], rows, figure)
    if as_json:
        print(json.dumps({"a": a, "b": b, "comparisons": rows}, allow_nan=False))
        return
    print(f"A: {a}\nB: {b}\n")
    print_table(
        ["task", "metric", "A", "B", "A - B", "95% interval", "p", "p (FDR)", "units"],
        (
            [
                row["task"] + f" ({row['variant']})" * bool(row["variant"]),
                row["metric"],
                *(number_text(row[key]) for key in ("a", "b", "difference")),
                interval_text(row["difference_ci95"]),
                *(p_text(row[key]) for key in ("p", "p_fdr")),
                row["units"],
            ]
            for row in rows
        ),
    )
    print("\nPaired over each task's independent units; Benjamini-Hochberg over these rows.")
