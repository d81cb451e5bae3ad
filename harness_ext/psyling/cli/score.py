"""`psyling score`"""

import json
from pathlib import Path
from typing import Any, Literal

import psyling
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.responses.report import reported_metrics
from psyling.scoring.outcomes import OUTCOME_METRICS, shares_note
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, check_writable, write_whole

RELIABILITY = ("mean_leave_one_out", "split_half", "reliability", "own_noise_ceiling")


def show_score(
    name: str,
    paths: list[Path],
    as_json: bool,
    by: str | None,
    versus: list[Path],
    resample: Literal["participant", "sentence"] | None,
    means: Path | None = None,
    screen: bool | None = None,
) -> None:
    result = psyling.score(name, paths, by=by, versus=versus or None, resample=resample, exclude_flagged=screen).values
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
    if note := shares_note({name: result.get(name) for name in OUTCOME_METRICS}):
        print(f"Of the requests: {note}.")
    if shared := result.get("shared_units"):
        print(f"The differences, and the values that end in _shared and _versus, are over the {shared} that both have.")
    if blank := result.get("blank_ratings"):
        print(f"{blank} ratings are blank, and are not scored.")
    for flag in result.get("flagged", []):
        is_out = flag["participant"] in result["excluded_raters"] if "raters" in result else screen
        print(f"Flagged: {flag['participant']} ({flag['reason']}). {'Left out' if is_out else 'Still scored'}.")
    if unknown := result.get("replies_without_demonstration"):
        print(f"{unknown} replies name no demonstration of the task, and stay out of analogy_gain and the rules.")
    if others := result.get("replies_to_other_sentences"):
        print(f"{others} more replies are to sentences that the task does not have, and are not scored.")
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
