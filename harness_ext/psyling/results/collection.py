"""Results as Python's users get them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from psyling.display.frames import Paths, as_paths, frame
from psyling.display.tables import number_text
from psyling.results.finding import by_model, find_results
from psyling.results.items import csv_chunks, item_table, parquet_chunks
from psyling.results.methods import run_methods
from psyling.results.model_info import training_step
from psyling.results.result import Result
from psyling.scoring.citations import Methods
from psyling.scoring.outcomes import OUTCOME_METRICS
from psyling.scoring.study import metrics_of
from psyling_data.catalog import named_tasks
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_writable, write_whole

if TYPE_CHECKING:
    import pandas as pd

_SCORE_COLUMNS = (
    "model",
    "step",
    "task",
    "metric",
    "value",
    "low",
    "high",
    "stderr",
    "headline",
    "note",
    "meaning",
    "signature",
)


class Results:
    """The runs of any models on any tasks, from `psyling.run` or `psyling.load_results`."""

    def __init__(self, results: Sequence[Result]) -> None:
        self.runs = list(results)

    def labelled(self) -> Iterator[tuple[str, Result]]:
        """Each run, with a label that tells its model from the others."""
        return ((label, result) for label, own in by_model(self.runs).items() for result in own)

    def _score_rows(self) -> Iterator[list[Any]]:
        for label, result in self.labelled():
            _, step = training_step(result.header.model.label) or (None, None)
            declared, signature = metrics_of(result.task) | OUTCOME_METRICS, str(result.header.signature)
            for metric, score in result.header.scores.items():
                numbers = [score.value, *(score.interval or (None, None)), score.stderr]
                meaning = declared[metric].meaning if metric in declared else ""
                is_headline = metric == result.main_metrics[0]
                yield [label, step, result.task.name, metric, *numbers, is_headline, result.note, meaning, signature]

    @cached_property
    def scores(self) -> "pd.DataFrame":
        """A row for each model, task and metric, with its 95% interval from `low` to `high`.

        `headline` marks the metric to report, and `note` gives the share of replies that were no proper answer.
        """
        types = {"step": "Int64"} | dict.fromkeys(("value", "low", "high", "stderr"), "float64")
        return frame(_SCORE_COLUMNS, self._score_rows()).astype(types)

    @cached_property
    def items(self) -> "pd.DataFrame":
        """A row for each model, task and item: what `psyling export` writes."""
        items: pd.DataFrame = item_table(self.labelled()).to_pandas()
        return items

    def export(self, path: str | Path) -> None:
        """Writes `items` as a .csv or a .parquet file."""
        path = Path(path)
        chunks = {".csv": csv_chunks, ".parquet": parquet_chunks}.get(path.suffix.lower())
        if not chunks or ".psyling" in path.name:
            raise PsylingError(f"{path}: name a .csv or .parquet file, without .psyling in its name")
        check_writable(path)
        write_whole(path, chunks(item_table(self.labelled())))

    def methods(self) -> Methods:
        """A paragraph for a paper's methods, with BibTeX for the studies, data and corrections that were used."""
        return run_methods(by_model(self.runs))

    def _headlines(self) -> "pd.DataFrame":
        shown = self.scores[self.scores["headline"]].reset_index(drop=True)
        return shown[["model", "task", "metric", "value", "low", "high", *(["note"] if any(shown["note"]) else [])]]

    def __repr__(self) -> str:
        return self._headlines().to_string(index=False, float_format=number_text)

    def _repr_html_(self) -> str:
        return self._headlines().to_html(index=False, float_format=number_text)


def load_results(paths: Paths, tasks: str | Sequence[str] = ()) -> Results:
    """Reads stored results.

    Args:
        paths: Folders or files from `psyling.run`, `psyling run` or `lm_eval --output_path`.
        tasks: Keep only these tasks or groups.

    Example:
        >>> results = psyling.load_results("results/openai-community__gpt2", tasks="garden_path_nps")
        >>> results.scores.query("headline")[["metric", "value"]].round(2).values.tolist()
        [['acc', 0.93]]
    """
    wanted = named_tasks([tasks] if isinstance(tasks, str) else tasks)
    if not (results := [r for r in find_results(as_paths(paths)) if r.task in wanted or not wanted]):
        raise PsylingError(f"no results of {', '.join(task.name for task in wanted)} here")
    return Results(results)
