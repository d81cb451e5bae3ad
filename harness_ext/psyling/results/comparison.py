"""Paired differences between two models' runs."""

import html
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from psyling.display.frames import Paths, frame
from psyling.display.tables import number_text
from psyling.results.collection import Results, load_results
from psyling.results.finding import by_model
from psyling.results.result import Result
from psyling.stats.estimates import Measure, difference, mean_over_tasks, on_shared_clusters
from psyling.stats.significance import Difference, false_discovery_adjusted
from psyling_data.catalog import pooled_groups
from psyling_data.errors import PsylingError

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_SAME_TESTS, _SAME_ASKING = ("version", "data", "limit"), ("prompt", "readout", "start", "precision")
Pair = tuple[Result, Result]


class Compared(NamedTuple):
    """One metric of one task or group, on the units that both runs have."""

    task: str
    variant: str  # what sets the runs apart from the task's standard form
    metric: str
    a: Measure
    b: Measure
    found: Difference | None
    differs_in: list[str]  # how else than in the model


@dataclass(frozen=True, repr=False)
class Comparison:
    """`a` and `b` name the two models. `notes` say what was left out, or was not asked alike."""

    a: str
    b: str
    compared: list[Compared]
    notes: list[str]

    @cached_property
    def adjusted_p(self) -> list[float | None]:
        """By Benjamini and Hochberg, over all that was compared."""
        return false_discovery_adjusted([one.found and one.found.p for one in self.compared])

    def as_dict(self) -> dict[str, Any]:
        """What `psyling compare --json` prints."""
        rows = []
        for one, adjusted in zip(self.compared, self.adjusted_p, strict=True):
            row: dict[str, Any] = {"task": one.task, "variant": one.variant, "metric": one.metric}
            row |= {"units": len(one.a.clusters), "differs_in": one.differs_in}
            for side, measure in [("a", one.a), ("b", one.b)]:
                row |= {side: measure.value, f"{side}_ci95": measure.interval()}
            row |= zip(("difference", "difference_ci95", "p"), one.found or [None] * 3, strict=True)
            rows.append(row | {"p_fdr": adjusted})
        return {"a": self.a, "b": self.b, "comparisons": rows}

    @cached_property
    def differences(self) -> "pd.DataFrame":
        """A row for each task and metric: both scores, a - b with its 95% interval, and p, raw and corrected."""
        rows = []
        for one, adjusted in zip(self.compared, self.adjusted_p, strict=True):
            value, interval, p = one.found or (None, None, None)
            numbers = [one.a.value, one.b.value, value, *(interval or (None, None)), p, adjusted]
            rows.append([one.task, one.variant, one.metric, *numbers, len(one.a.clusters)])
        numeric = ["a", "b", "difference", "low", "high", "p", "p_fdr"]
        return frame(["task", "variant", "metric", *numeric, "units"], rows).astype(dict.fromkeys(numeric, "float64"))

    def plot(self) -> "Figure":
        """Both models' scores with their intervals."""
        from psyling.display.figures import Dot, dot_plot, styled

        labels = [self.a, self.b] if self.a != self.b else [f"{self.a} (A)", f"{self.b} (B)"]
        panels: dict[str, dict[str, dict[str, Dot]]] = defaultdict(dict)
        for one in self.compared:
            dots = {label: Dot(m.value, m.interval()) for label, m in zip(labels, (one.a, one.b), strict=True)}
            panels[f"{one.metric}, with 95% intervals"][f"{one.task} {one.variant}".strip()] = dots
        with styled():
            return dot_plot(panels)

    def __repr__(self) -> str:
        table = self.differences.to_string(index=False, float_format=number_text)
        return "\n".join([f"a: {self.a}", f"b: {self.b}", table, *self.notes])

    def _repr_html_(self) -> str:
        lines = (f"<p>{html.escape(line)}</p>" for line in [f"a: {self.a}; b: {self.b}", *self.notes])
        return "".join(lines) + self.differences.to_html(index=False, float_format=number_text)


def _one_model(given: Results | Paths) -> tuple[str, list[Result]]:
    models = by_model((given if isinstance(given, Results) else load_results(given)).runs)
    if len(models) > 1:
        where = "one side" if isinstance(given, Results) else given
        first = next(iter(models.values()))[0].path
        example = first if first.parent == given else first.parent
        raise PsylingError(f"{where} holds {len(models)} models; name one model's folder or file, such as {example}")
    return next(iter(models.items()))


def _differences(pair: Pair, fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if len({getattr(result.compared_signature, field) for result in pair}) > 1]


def _pairs(first: list[Result], second: list[Result], notes: list[str]) -> Iterator[Pair]:
    """Runs of a task on the same tests; of several, those that were also asked alike."""
    for name in dict.fromkeys(result.task.name for result in [*first, *second]):
        both = [(a, b) for a in first for b in second if a.task.name == name == b.task.name]
        paired = [pair for pair in both if not _differences(pair, _SAME_TESTS)]
        whole = [pair for pair in paired if pair[0].header.signature.is_whole] or paired
        alike = [pair for pair in whole if not _differences(pair, _SAME_ASKING)] or whole
        if len(alike) > 1 and _differences(alike[0], _SAME_ASKING):
            raise PsylingError(
                f"{name} has several runs that could be paired; name two files, such as {alike[0][0].path}"
            )
        if not alike:
            reason = (
                f"the runs differ in {' and '.join(_differences(both[0], _SAME_TESTS))}" if both else "only one ran it"
            )
            notes.append(f"Not compared: {name}: {reason}.")
        elif unlike := _differences(alike[0], _SAME_ASKING):
            notes.append(f"Note: on {name} the runs differ in {' and '.join(unlike)}, not in the model alone.")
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
        older = max(pair, key=lambda result: result.has_older_headline)  # the other has its metrics too
        own, unlike = older.main_metrics, _differences(pair, _SAME_ASKING)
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


def compare(a: Results | Paths, b: Results | Paths, metrics: str | Sequence[str] = ()) -> Comparison:
    """Tests the differences between two models, paired over the items of each task that both ran.

    Args:
        a, b: One model's results each, or their folder or file.
        metrics: Main metrics to compare in place of each task's headline, or "all".

    Example:
        >>> found = psyling.compare("results/openai-community__gpt2", "results/distilbert__distilgpt2")
        >>> found.differences.set_index("task").loc["garden_path", ["a", "b"]].round(2).tolist()
        [0.91, 0.91]
    """
    metrics, notes = [metrics] if isinstance(metrics, str) else list(metrics), list[str]()
    (first, a_results), (second, b_results) = _one_model(a), _one_model(b)
    if not (pairs := list(_pairs(a_results, b_results, notes))):
        raise PsylingError(f"{first} and {second} share no task with the same version, data and limit. {notes[0]}")
    known = dict.fromkeys(metric for result, _ in pairs for metric in result.main_metrics)
    if unknown := [metric for metric in metrics if metric not in [*known, "all"]]:
        raise PsylingError(f"no metric {unknown[0]!r} to compare here; there are {', '.join(known)}")
    for side, label in enumerate((first, second)):
        notes += [f"Note: {label} on {pair[side].task.name}: {pair[side].note}." for pair in pairs if pair[side].note]
    compared = [
        Compared(*key, *on_shared_clusters(ours, theirs), difference(ours, theirs, paired=True), unlike)
        for key, ((ours, theirs), unlike) in _measures(pairs, metrics).items()
    ]
    return Comparison(first, second, compared, notes)
