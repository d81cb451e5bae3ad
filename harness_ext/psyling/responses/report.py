"""Scores answers that were collected elsewhere, and tests them."""

import html
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from psyling.display.frames import Paths, as_files, frame
from psyling.display.tables import number_text
from psyling.responses.files import read_responses
from psyling.responses.response_set import ResponseSet, from_result
from psyling.responses.roles import columns_notices
from psyling.results.collection import Results
from psyling.stats.estimates import Measure, difference, on_shared_clusters
from psyling.stats.significance import Difference, false_discovery_adjusted
from psyling_data.catalog import TaskSpec, task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.table import NoHeaderError

if TYPE_CHECKING:
    import pandas as pd


def reported_metrics(values: Mapping[str, Any]) -> list[str]:
    return [key.removesuffix("_ci95") for key in values if key.endswith("_ci95")]


def _rows(values: Mapping[str, Any], *suffixes: str) -> Iterator[list[Any]]:
    for name in reported_metrics(values):
        yield [name, values[name], *(values[f"{name}_ci95"] or (None, None)), *(values.get(name + s) for s in suffixes)]


@dataclass(frozen=True, repr=False)
class Report:
    """`values` is what `psyling score --json` prints: beside the scores, who was flagged and what was resampled."""

    values: dict[str, Any]
    by: str | None
    columns: list[str]  # which column was taken for what, in a line for each layout
    remarks: list[str]  # what the command prints below the scores: who and what was left out

    @cached_property
    def scores(self) -> "pd.DataFrame":
        """A row for each metric and each difference, with its 95% interval and any p before and after correction."""
        numeric = ["value", "low", "high", "stderr", "p", "p_fdr"]
        rows = _rows(self.values, "_stderr", "_p", "_p_fdr")
        return frame(["metric", *numeric], rows).astype(dict.fromkeys(numeric, "float64"))

    @cached_property
    def breakdown(self) -> "pd.DataFrame":
        """The main metrics for each level of `by`."""
        if not self.by:
            raise PsylingError("a breakdown needs by=, such as by='condition'")
        levels = self.values[f"by_{self.by}"]
        rows = ([level[self.by], level["replies"], *row] for level in levels for row in _rows(level, "_stderr"))
        return frame([self.by, "replies", "metric", "value", "low", "high", "stderr"], rows)

    def __repr__(self) -> str:
        table = self.scores.to_string(index=False, float_format=number_text, na_rep="")
        return "\n".join([table, *self.columns, *self.remarks])

    def _repr_html_(self) -> str:
        lines = (f"<p>{html.escape(line)}</p>" for line in [*self.columns, *self.remarks])
        return self.scores.to_html(index=False, float_format=number_text, na_rep="") + "".join(lines)


def _fields(name: str, measure: Measure) -> dict[str, Any]:
    value, stderr = measure.estimate
    return {name: value, f"{name}_stderr": stderr, f"{name}_ci95": measure.interval()}


def _tested(name: str, found: Difference | None) -> dict[str, Any]:
    return {name: found.value, f"{name}_ci95": found.interval, f"{name}_p": found.p} if found else {}


def _against(responses: ResponseSet, measures: dict[str, Measure], versus: ResponseSet) -> dict[str, Any]:
    if versus.resampled != responses.resampled:
        raise PsylingError("one group has participants and the other has not: choose one unit with --resample")
    others, result = versus.scorer.measures(versus.records), dict[str, Any]()
    ours, theirs = ({record.cluster for record in side.records} for side in (responses, versus))
    is_partial = not responses.by_participant and ours != theirs
    if is_partial:
        if len(ours & theirs) < 2:
            raise PsylingError(f"the two share {len(ours & theirs)} {responses.resampled}s, too few for a paired test")
        result["shared_units"] = len(ours & theirs)
    for name in filter(others.__contains__, responses.scorer.main):
        if is_partial:
            own, other = on_shared_clusters(measures[name], others[name])
            result |= _fields(f"{name}_shared", own) | _fields(f"{name}_versus", other)
        result |= _tested(f"{name}_difference", difference(measures[name], others[name], not responses.by_participant))
    return result


def _values(responses: ResponseSet, by: str | None, versus: ResponseSet | None) -> dict[str, Any]:
    scorer, records = responses.scorer, responses.records
    measures = scorer.measures(records)
    result: dict[str, Any] = {}
    for name, measure in measures.items():
        result |= _fields(name, measure)
    result |= {f"{name}_p": p for name, p in scorer.chance_tests(records).items()}
    for name, found in scorer.contrasts(records).items():
        result |= _tested(name, found)
    result |= _against(responses, measures, versus) if versus else {}
    tested = [name for name in result if name.endswith("_p")]
    adjusted = false_discovery_adjusted([result[name] for name in tested])
    result |= zip((f"{name}_fdr" for name in tested), adjusted, strict=True)
    if by:
        result[f"by_{by}"] = levels = []
        for level, own in responses.breakdown(by).items():
            found_here = scorer.measures(own)
            levels.append({by: level, "replies": len(own)})
            for name in scorer.main:
                levels[-1] |= _fields(name, found_here[name])
        if by == "trial" and (anova := responses.trial_effect(scorer.main_metrics[0])):
            result["trial_anova"] = anova._asdict() | {"metric": scorer.main_metrics[0]}
    return (
        result | {"replies": len(records), "runs": responses.runs, "resampled": responses.resampled} | responses.notes
    )


def _responses(
    task: TaskSpec, resample: str | None, screen: bool | None, answers: Results | list[Path], columns: Mapping[str, str]
) -> ResponseSet:
    if not isinstance(answers, Results):
        return read_responses(task, answers, resample, screen, columns)
    if columns:
        raise NoHeaderError("results have no columns to name")
    if len(own := [result for result in answers.runs if result.task == task]) != 1:
        raise PsylingError(f"these results have {len(own)} runs of {task.name}, and one is scored at a time")
    return from_result(own[0])


def _groups(
    read: Callable[[Any, Mapping[str, str]], ResponseSet], groups: Sequence[Any], columns: Mapping[str, str]
) -> list[ResponseSet]:
    """The named columns may be those of only one of two groups, as when the other is a stored run."""
    found: list[ResponseSet] = []
    misses: list[NoHeaderError] = []
    for answers in groups:
        try:
            found.append(read(answers, columns))
        except NoHeaderError as miss:
            misses.append(miss)
            if not columns or len(misses) == len(groups):
                raise misses[0] from None
            try:
                found.append(read(answers, {}))
            except NoHeaderError:
                raise miss from None
    return found


def score(
    task: str,
    answers: "pd.DataFrame | Paths | Results",
    *,
    columns: Mapping[str, str] | None = None,
    by: str | None = None,
    versus: "pd.DataFrame | Paths | Results | None" = None,
    resample: Literal["participant", "sentence"] | None = None,
    exclude_flagged: bool | None = None,
) -> Report:
    """Scores people's answers, or any system's, with the code that scores a live model.

    Args:
        task: A name from `psyling list`.
        answers: A table with a row for each reply, such tables' files or folders, or a stored run.
        columns: The heading of each role's column, where it is not the role's name, as in {"reply": "choice"}.
            An empty heading says that no column has the role.
        by: Break the main metrics down by "trial", or by a field of the task's rows such as "condition".
        versus: Another group's answers, to test against.
        resample: The independent unit. By default the participant, where there are several.
        exclude_flagged: Leave out people who gave one answer throughout, or noise. By default raters are.

    Example:
        >>> items = psyling.load_results("results/openai-community__gpt2", tasks="pp_attachment").items
        >>> always_verb = pandas.DataFrame({"sentence": items["sentence"], "reply": "verb"})
        >>> psyling.score("pp_attachment_generate", always_verb).values["balanced_acc"]
        0.5
    """
    if resample not in (None, "participant", "sentence"):
        raise PsylingError(f"resample must be participant or sentence, not {resample!r}")
    read = partial(_responses, task_spec(task), resample, exclude_flagged)
    with ExitStack() as files:
        given = [answers] if versus is None else [answers, versus]
        sources = [one if isinstance(one, Results) else files.enter_context(as_files(one)) for one in given]
        groups = _groups(read, sources, columns or {})
    notices, remarks = [], []
    for prefix, group in zip(("", "Versus: "), groups, strict=False):
        remarks += [prefix + remark for remark in group.remarks]
        notices += [prefix + notice for notice in columns_notices(group.columns)]
    return Report(_values(groups[0], by, None if versus is None else groups[1]), by, notices, remarks)
