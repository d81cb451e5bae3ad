"""Study 2 on anyone's raw ratings: screening raters, item means, reliability, and the task's score."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from psyling.display.tables import number_text
from psyling.responses.response_set import NOISE, ONE_ANSWER, ResponseSet
from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.study import scorer_for
from psyling.stats.reliability import noise_ceiling, reliability, split_halves
from psyling.studies.adjective_noun.ratings import ByItem, item_name, read_ratings
from psyling.studies.adjective_noun.screening import FEWEST_FOR_PAPER_RULE, control_items, screen_raters
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.columns import listed
from psyling_data.readout import CHOICE
from psyling_data.studies.adjective_noun.rows import crossed_pairs

SPLITS, FEWEST_TO_FLAG = 100, 10


class _Raters:
    """Who is flagged and who is left out, and the ratings that remain."""

    def __init__(self, by_item: ByItem, screen: bool | None) -> None:
        given_by = defaultdict(list)
        for given in by_item.values():
            for rater, rating in given.items():
                given_by[rater].append(rating)
        self.count = len(given_by)
        self.controls = control_items(by_item, self.count)
        self.items = self.controls or [item for item, given in by_item.items() if len(given) > 1]
        idle = [rater for rater, own in given_by.items() if len(own) >= FEWEST_TO_FLAG and len(set(own)) == 1]
        screened = screen_raters(by_item, self.items, bool(self.controls), idle)
        self.correlations = [one.correlation for one in screened.values() if one.correlation is not None]
        self.flagged = {r: NOISE for r, one in screened.items() if one.is_noise} | dict.fromkeys(idle, ONE_ANSWER)
        self.are_screened = bool(screen or (screen is None and self.count > 1))
        self.contested = [rater for rater, one in screened.items() if one.is_contested]
        self.excluded = self.flagged if self.are_screened else {}
        kept = ((item, [r for rater, r in own.items() if rater not in self.excluded]) for item, own in by_item.items())
        self.kept = {item: ratings for item, ratings in kept if ratings}

    def why_no_score(self) -> str | None:
        if self.contested and self.are_screened:
            return (
                f"some of {listed(self.contested)} rate the opposite way to the others, and no majority shows who "
                "reversed the scale; remove those who did, or score all with --keep-flagged"
            )
        return None if self.kept else "every rater is flagged; --keep-flagged scores them all the same"

    def report_to(self, responses: ResponseSet) -> None:
        by_paper_rule = len(self.controls) >= FEWEST_FOR_PAPER_RULE
        agreement = {"mean_leave_one_out": fmean(self.correlations) if self.correlations else None}
        agreement |= _reliability(list(self.kept.values()))
        responses.flag(self.flagged.items(), self.are_screened)
        responses.notes |= {
            "raters": self.count,
            "excluded_raters": list(self.excluded),
            "screening_items": len(self.items),
            "screened_by_paper_rule": by_paper_rule,
            **agreement,
        }
        rule = "by the paper's rule" if by_paper_rule else "leniently, for want of control items"
        responses.remarks += [
            f"{self.count} raters, screened on {len(self.items)} items {rule}. "
            f"Excluded: {', '.join(self.excluded) or 'none'}.",
            f"Their agreement: {', '.join(f'{name} {number_text(value)}' for name, value in agreement.items())}.",
        ]


def _reliability(ratings: Sequence[Sequence[float]]) -> dict[str, float | None]:
    repeated = [own for own in ratings if len(own) > 1]
    with np.errstate(all="ignore"):
        halves = split_halves(repeated, SPLITS) if len(repeated) > 2 else []
        r = np.asarray(np.mean([np.corrcoef(*half)[0, 1] for half in halves] or np.nan))
        found = {"split_half": r, "reliability": reliability(r), "own_noise_ceiling": noise_ceiling(r)}
    return {name: float(value) if np.isfinite(value) else None for name, value in found.items()}


def _against_published_ratings(task: TaskSpec, means: Mapping[str, float]) -> ResponseSet:
    scorer = scorer_for(replace(task, design="rating", readout=CHOICE))
    rows = {item_name(row["adjective"], row["noun"]): row for row in scorer.rows.values()}
    records = [scorer.scored(rows[item], mean) for item, mean in means.items() if item in rows]
    remark = f"{len(means)} items; the {len(records)} that the task has are compared with its ratings."
    return ResponseSet(scorer, records, remarks=[remark])


def _as_crossed_items(task: TaskSpec, means: Mapping[str, float]) -> ResponseSet:
    """The four pairs' mean ratings stand where a model's likelihoods do."""
    responses, own = ResponseSet(scorer := scorer_for(task)), set()
    for row in scorer.rows.values():
        own.update(pairs := [item_name(*pair) for pair in crossed_pairs(row)])
        if all(pair in means for pair in pairs):
            responses.records.append(scorer.from_numbers(row, [means[pair] for pair in pairs]))
    responses.remarks.append("An item is one reply, scored from its four pairs' mean ratings.")
    lacking = len(scorer.rows) - len(responses.records)
    responses.count("items_without_answer", lacking, "of the task's items lack a pair's rating, and are not scored")
    responses.count("other_pairs", len(means.keys() - own), "rated pairs are not the task's, and are not scored")
    return responses


def from_ratings(
    task: TaskSpec, tables: AnswerTables, resample: str | None = None, screen: bool | None = None
) -> ResponseSet:
    """The means of those items that the task has are also scored, as a model's answers would be."""
    where, is_crossed = tables.paths[0], task.design == "contrast"
    if resample == "participant":
        raise PsylingError(f"{where}: ratings are averaged for each pair, so participants cannot be resampled")
    by_item, blank = read_ratings(tables)
    raters = _Raters(by_item, screen)
    if reason := raters.why_no_score():
        raise PsylingError(f"{where}: {reason}")
    means = {item: fmean(ratings) for item, ratings in raters.kept.items()}
    responses = (_as_crossed_items if is_crossed else _against_published_ratings)(task, means)
    if is_crossed and not responses.records:
        raise PsylingError(
            f"{where}: no item of {task.name} has all its four pairs rated; other pairs go with adj_noun_sensibility"
        )
    responses.count("blank_ratings", blank, "ratings are blank, and are not scored")
    raters.report_to(responses)
    responses.notes["items"] = len(means)
    responses.notes["item_means"] = [
        {"item": item, "mean": mean, "ratings": len(raters.kept[item])} for item, mean in means.items()
    ]
    return responses
