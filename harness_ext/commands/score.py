"""`psyling score`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from datasets_builder.catalog import TaskRecord, task_record
from datasets_builder.errors import PsylingError
from datasets_builder.output import as_csv, check_writable, write_whole
from datasets_builder.table import TABLE_SUFFIXES
from harness_ext.adjective_noun.recorded import from_ratings
from harness_ext.deletion.recorded import from_tables
from harness_ext.estimates import Measure, difference
from harness_ext.pp_attachment.recorded import TREE_SUFFIXES, from_labels_or_trees
from harness_ext.recorded import Recorded, from_result, from_samples
from harness_ext.results.result import SUFFIX, read_result
from harness_ext.significance import Difference, false_discovery_adjusted
from harness_ext.stored_runs import samples_file
from harness_ext.tables import interval_text, number_text, print_table

RELIABILITY = ("mean_leave_one_out", "split_half", "reliability", "own_noise_ceiling")
READERS = {"deletion": from_tables, "pp_attachment": from_labels_or_trees, "adjective_noun": from_ratings}


def _table_files(paths: Sequence[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        # Names that start with these are the system's and Excel's own.
        inside = (f for f in path.glob("[!.~]*") if f.suffix.lower() in (*TABLE_SUFFIXES, *TREE_SUFFIXES))
        if not (found := sorted(inside) if path.is_dir() else [path]):
            raise PsylingError(f"{path}: no tables or trees in this folder")
        for file in found:
            if files.setdefault(file.resolve(), file) is not file:
                raise PsylingError(f"{file}: given twice")
    return list(files.values())


def _result_file(path: Path, task: str) -> Path | None:
    """The task's result from `psyling run`. None where this is no such output."""
    stored = sorted(path.rglob(f"*{SUFFIX}")) if path.is_dir() else [path] * path.name.endswith(SUFFIX)
    found = [file for file in stored if read_result(file).header.signature.task == task]
    if stored and len(found) != 1:
        raise PsylingError(
            f"{path}: {len(found)} runs of {task}" + (f"; name one, such as {found[0]}" if found else "")
        )
    return found[0] if found else None


def load(task: TaskRecord, paths: Sequence[Path], resample: str | None, screen: bool = False) -> Recorded:
    stored = [file for path in paths if (file := _result_file(path, task.name) or samples_file(path, task.name))]
    if not stored:
        if task.study not in READERS:
            raise PsylingError(f"{paths[0]}: {task.name} scores a stored lm-eval run only")
        recorded = READERS[task.study](task, _table_files(paths), resample)
        if screen and recorded.flagged_runs:
            recorded.leave_out_flagged()
        return recorded
    if len(paths) > 1 or resample == "participant":
        raise PsylingError(f"{stored[0]}: a stored run is scored alone, and has no participants")
    return from_result(read_result(stored[0])) if stored[0].name.endswith(SUFFIX) else from_samples(task, stored[0])


def _fields(name: str, measure: Measure) -> dict[str, Any]:
    value, stderr = measure.estimate
    return {name: value, f"{name}_stderr": stderr, f"{name}_ci95": measure.interval()}


def _tested(name: str, found: Difference | None) -> dict[str, Any]:
    return {name: found.value, f"{name}_ci95": found.interval, f"{name}_p": found.p} if found else {}


def report(recorded: Recorded, by: str | None = None, versus: Recorded | None = None) -> dict[str, Any]:
    scorer, records = recorded.scorer, recorded.records
    measures = scorer.measures(records)
    main = [name for name in scorer.main_metrics if name in measures]
    result: dict[str, Any] = {}
    for name, measure in measures.items():
        result |= _fields(name, measure)
    result |= {f"{name}_p": p for name, p in scorer.chance_tests(records).items()}
    for name, found in scorer.contrasts(records).items():
        result |= _tested(name, found)
    if versus:
        if versus.resampled != recorded.resampled:
            raise PsylingError("one group has participants and the other has not: choose one unit with --resample")
        others = versus.scorer.measures(versus.records)
        for name in filter(others.__contains__, main):
            result |= _tested(
                f"{name}_difference", difference(measures[name], others[name], not recorded.by_participant)
            )
    tested = [name for name in result if name.endswith("_p")]
    adjusted = false_discovery_adjusted([result[name] for name in tested])
    result |= zip((f"{name}_fdr" for name in tested), adjusted, strict=True)
    if by:
        result[f"by_{by}"] = levels = []
        for level, own in recorded.breakdown(by).items():
            found_here = scorer.measures(own)
            levels.append({by: level, "replies": len(own)})
            for name in main:
                levels[-1] |= _fields(name, found_here[name])
        if by == "trial" and (anova := recorded.trial_effect(main[0])):
            result["trial_anova"] = anova._asdict()
    return result | {"replies": len(records), "runs": recorded.runs, "resampled": recorded.resampled} | recorded.notes


def show_score(
    name: str,
    paths: list[Path],
    as_json: bool,
    by: str | None,
    versus: list[Path],
    resample: str | None,
    means: Path | None = None,
    screen: bool = False,
) -> None:
    task = task_record(name)
    result = report(load(task, paths, resample, screen), by, load(task, versus, resample, screen) if versus else None)
    if means:
        if "item_means" not in result:
            raise PsylingError("--means needs a table of adjective-noun ratings")
        check_writable(means, paths)
        write_whole(
            means, as_csv(["item", "mean", "ratings"], (list(row.values()) for row in result["item_means"])).encode()
        )
    if as_json:
        print(json.dumps(result, allow_nan=False))
        return
    rows = []
    for metric in [key.removesuffix("_ci95") for key in result if key.endswith("_ci95")]:
        p = [f"{result[key]:.4f}" if key in result else "" for key in (f"{metric}_p", f"{metric}_p_fdr")]
        rows.append([metric, number_text(result[metric]), interval_text(result[f"{metric}_ci95"]), *p])
    if result["replies"]:  # ratings need not be of the task's own pairs
        print_table(["metric", "value", "95% interval", "p", "p (FDR)"], rows)
    if by:
        levels = result[f"by_{by}"]
        metrics = [key.removesuffix("_ci95") for key in levels[0] if key.endswith("_ci95")]
        print()
        cells = ([f"{number_text(level[m])} {interval_text(level[f'{m}_ci95'])}" for m in metrics] for level in levels)
        print_table(
            [by, "replies", *metrics], ([v[by], v["replies"], *row] for v, row in zip(levels, cells, strict=True))
        )
        if anova := result.get("trial_anova"):
            print(f"\nRepeated measures: F{anova['df']} = {number_text(anova['f'])}, p = {number_text(anova['p'])}")
    print(f"\n{result['replies']} replies, {result['runs']} run(s). Intervals resample the {result['resampled']}.")
    for flag in result.get("flagged", []):
        is_out = flag["participant"] in result["excluded_raters"] if "raters" in result else screen
        print(f"Flagged: {flag['participant']} ({flag['reason']}). {'Left out' if is_out else 'Still scored'}.")
    if unknown := result.get("replies_without_demonstration"):
        print(f"{unknown} replies name no demonstration of the task, and stay out of analogy_gain and the rules.")
    if unanswered := result.get("items_without_answer"):
        print(f"{unanswered} of the task's items have no answer here, and are not scored.")
    if "raters" in result:
        print(f"{result['raters']} raters, screened on {result['screening_items']} items.", end=" ")
        print(f"Excluded: {', '.join(result['excluded_raters']) or 'none'}.")
        print(f"{result['items']} items; the {result['replies']} that the task has are compared with its ratings.")
        print_table(RELIABILITY, [[number_text(result[name]) for name in RELIABILITY]])
    if "signature" in result:
        print(f"Signature: {result['signature']}")
