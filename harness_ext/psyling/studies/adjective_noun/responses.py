"""Study 2 on anyone's raw ratings: screening raters, item means and reliability."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from psyling.responses.participants import OTHER_IDS, RUN_COLUMNS, with_other_id
from psyling.responses.response_set import NOISE, ONE_ANSWER, ResponseSet
from psyling.scoring.study import scorer_for
from psyling.stats.reliability import noise_ceiling, reliability, split_halves
from psyling.studies.adjective_noun.screening import (
    FEWEST_FOR_PAPER_RULE,
    control_items,
    screen_raters,
)
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns, read_table
from psyling_data.readout import CHOICE

SPLITS, FEWEST_TO_FLAG = 100, 10
COLUMNS = Columns(
    {"rating": ("rating", "response", "reply", "answer")},
    {
        "rater": (*RUN_COLUMNS["run"], "rater", "rater_id"),
        "adjective": ("adjective", "adj"),
        "noun": ("noun",),
        "phrase": ("phrase", "pair"),
        "item": ("item",),
        **OTHER_IDS,
    },
)
_NOT_ANSWERED = ("", "na", "n/a", "nan")
_MISSING_CODES = {-9999, -999, -99, -9, 99, 999, 9999}

ByItem = dict[str, dict[str, float]]


def _refuse_missing_codes(places: dict[float, str]) -> None:
    """Takes where each value first stands. A code lies further from the scale than the scale is long."""
    scale = sorted(places.keys() - _MISSING_CODES)
    for code in sorted(places.keys() & _MISSING_CODES):
        if scale and not 2 * scale[0] - scale[-1] <= code <= 2 * scale[-1] - scale[0]:
            raise PsylingError(f"{places[code]}: {code:g} is far off the scale; leave a missing rating's cell empty")


def _read(paths: Sequence[Path]) -> tuple[ByItem, int]:
    """Each item's rating by each rater, who is a file where no column says; and how many were left blank."""
    given: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    blank, files, places = 0, dict[tuple[str, str], Path](), dict[float, str]()
    for path in paths:
        own_name = path.name if [other.name for other in paths].count(path.name) == 1 else str(path)
        seen = set()
        for where, cells in with_other_id(read_table(path, COLUMNS), "rater"):
            words = [cells.get("adjective"), cells.get("noun")]
            item = " ".join(map(str, words)) if all(words) else cells.get("phrase") or cells.get("item")
            if not item or cells.get("rater") == "":
                raise PsylingError(f"{where}: it needs a rater, and an item or else an adjective and a noun")
            item = " ".join(unicodedata.normalize("NFKC", item).casefold().split())
            if "rater" not in cells and item in seen:
                raise PsylingError(f"{where}: a second rating of '{item}', and no rater column to say whose")
            seen.add(item)
            if (first := files.setdefault((cells.get("rater", own_name), item), path)) != path:
                raise PsylingError(
                    f"{where}: {first.name} has this rater's '{item}' too; remove one file, or change an ID"
                )
            if cells["rating"].casefold() in _NOT_ANSWERED:
                blank += 1
            elif re.fullmatch(r"[-+]?\d{1,9}(\.\d+|,\d\d?)?([Ee][-+]0\d)?", cells["rating"], re.ASCII):
                given[item][cells.get("rater", own_name)].append(rating := float(cells["rating"].replace(",", ".")))
                places.setdefault(rating, where)
            else:
                raise PsylingError(f"{where}: the rating must be a number, not {cells['rating']!r:.40}")
    if not given:
        raise PsylingError(f"{paths[0]}: no ratings below the header")
    _refuse_missing_codes(places)
    return {item: {rater: fmean(own) for rater, own in raters.items()} for item, raters in given.items()}, blank


def _by_rater(by_item: ByItem) -> dict[str, list[float]]:
    ratings = defaultdict(list)
    for given in by_item.values():
        for rater, rating in given.items():
            ratings[rater].append(rating)
    return ratings


def _reliability(ratings: Sequence[Sequence[float]]) -> dict[str, float | None]:
    repeated = [own for own in ratings if len(own) > 1]
    with np.errstate(all="ignore"):
        halves = split_halves(repeated, SPLITS) if len(repeated) > 2 else []
        r = np.asarray(np.mean([np.corrcoef(*half)[0, 1] for half in halves] or np.nan))
        found = {"split_half": r, "reliability": reliability(r), "own_noise_ceiling": noise_ceiling(r)}
    return {name: float(value) if np.isfinite(value) else None for name, value in found.items()}


def from_ratings(
    task: TaskSpec, paths: Sequence[Path], resample: str | None = None, screen: bool | None = None
) -> ResponseSet:
    """The means of those items that the task has are also scored against its ratings, as a model's would be."""
    if task.design == "contrast" or resample == "participant":
        raise PsylingError(f"{paths[0]}: ratings go with adj_noun_sensibility, and are resampled by adjective")
    by_item, blank = _read(paths)
    raters = _by_rater(by_item)
    controls = control_items(by_item, len(raters))
    items = controls or [item for item, given in by_item.items() if len(given) > 1]
    screened = screen_raters(by_item, items, are_controls=bool(controls))
    flagged = {rater: NOISE for rater, one in screened.items() if one.is_noise} | {
        rater: ONE_ANSWER for rater, own in raters.items() if len(own) >= FEWEST_TO_FLAG and len(set(own)) == 1
    }
    excluded = flagged if screen or (screen is None and len(raters) > 1) else {}
    kept = {item: [r for rater, r in given.items() if rater not in excluded] for item, given in by_item.items()}
    kept = {item: ratings for item, ratings in kept.items() if ratings}
    if not kept:
        raise PsylingError(f"{paths[0]}: every rater is flagged; --keep-flagged scores them all the same")
    scorer = scorer_for(replace(task, design="rating", readout=CHOICE))
    rows = {f"{row['adjective']} {row['noun']}".casefold(): row for row in scorer.rows.values()}
    correlations = [one.correlation for one in screened.values() if one.correlation is not None]
    notes: dict[str, Any] = {
        "raters": len(raters),
        "excluded_raters": list(excluded),
        "flagged": [{"participant": rater, "reason": reason} for rater, reason in flagged.items()],
        "screening_items": len(items),
        "screened_by_paper_rule": len(controls) >= FEWEST_FOR_PAPER_RULE,
        "mean_leave_one_out": fmean(correlations) if correlations else None,
        "blank_ratings": blank,
        "items": len(kept),
        **_reliability(list(kept.values())),
        "item_means": [
            {"item": item, "mean": fmean(ratings), "ratings": len(ratings)} for item, ratings in kept.items()
        ],
    }
    return ResponseSet(
        scorer, [scorer.scored(rows[item], fmean(kept[item])) for item in kept if item in rows], notes=notes
    )
