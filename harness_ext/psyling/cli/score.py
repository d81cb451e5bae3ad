"""`psyling score`"""

import json
from pathlib import Path
from typing import Any

from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.responses.files import read_responses
from psyling.responses.response_set import ResponseSet
from psyling.stats.estimates import Measure, difference, on_shared_clusters
from psyling.stats.significance import Difference, false_discovery_adjusted
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, check_writable, write_whole

RELIABILITY = ("mean_leave_one_out", "split_half", "reliability", "own_noise_ceiling")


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


def report(responses: ResponseSet, by: str | None = None, versus: ResponseSet | None = None) -> dict[str, Any]:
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


def show_score(
    name: str,
    paths: list[Path],
    as_json: bool,
    by: str | None,
    versus: list[Path],
    resample: str | None,
    means: Path | None = None,
    screen: bool | None = None,
) -> None:
    task = task_spec(name)
    responses = read_responses(task, paths, resample, screen)
    result = report(responses, by, read_responses(task, versus, resample, screen) if versus else None)
    if means:
        if "item_means" not in result:
            raise PsylingError("--means needs a table of adjective-noun ratings")
        check_writable(means, paths)
        write_whole(
            means, as_csv(["item", "mean", "ratings"], (list(row.values()) for row in result["item_means"])).encode()
        )
    if as_json:
        print(json.dumps(result, allow_nan=False))
    else:
        _print_report(result, by, screen)


def _print_report(result: dict[str, Any], by: str | None, screen: bool | None) -> None:
    rows = []
    for metric in [key.removesuffix("_ci95") for key in result if key.endswith("_ci95")]:
        p = [p_text(result.get(key)) for key in (f"{metric}_p", f"{metric}_p_fdr")]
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
            print(f"\nRepeated measures: F{anova['df']} = {number_text(anova['f'])},", end=" ")
            print(f"p {p_text(anova['p']) or 'missing'}, on {anova['metric']}")
    print(f"\n{result['replies']} replies, {result['runs']} run(s). Intervals resample the {result['resampled']}.")
    if shared := result.get("shared_units"):
        print(f"The differences, and the values that end in _shared and _versus, are over the {shared} that both have.")
    if blank := result.get("blank_ratings"):
        print(f"{blank} ratings are blank, and are not scored.")
    for flag in result.get("flagged", []):
        is_out = flag["participant"] in result["excluded_raters"] if "raters" in result else screen
        print(f"Flagged: {flag['participant']} ({flag['reason']}). {'Left out' if is_out else 'Still scored'}.")
    if unknown := result.get("replies_without_demonstration"):
        print(f"{unknown} replies name no demonstration of the task, and stay out of analogy_gain and the rules.")
    if unanswered := result.get("items_without_answer"):
        print(f"{unanswered} of the task's items have no answer here, and are not scored.")
    if "raters" in result:
        rule = "by the paper's rule" if result["screened_by_paper_rule"] else "leniently, for want of control items"
        print(f"{result['raters']} raters, screened on {result['screening_items']} items {rule}.", end=" ")
        print(f"Excluded: {', '.join(result['excluded_raters']) or 'none'}.")
        print(f"{result['items']} items; the {result['replies']} that the task has are compared with its ratings.")
        print_table(RELIABILITY, [[number_text(result[name]) for name in RELIABILITY]])
    if "signature" in result:
        print(f"Signature: {result['signature']}")
