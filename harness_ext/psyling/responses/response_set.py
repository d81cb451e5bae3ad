"""Answers that were collected elsewhere, as item records: from tables, or from a stored run."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from psyling.responses.participants import Place
from psyling.results.result import Result
from psyling.results.samples import stored_answers
from psyling.scoring.answer_tables import ColumnsUsed
from psyling.scoring.answers import tally_of
from psyling.scoring.outcomes import Tally, shares_note
from psyling.scoring.scorer import Scorer
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling.stats.significance import Anova, repeated_measures_anova
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.loading import rows_with_hash

ONE_ANSWER, NOISE = "one answer throughout", "noise"  # why a participant is flagged


@dataclass
class ResponseSet:
    scorer: Scorer
    records: list[Any] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # one for each record, or none
    by_participant: bool = False
    notes: dict[str, Any] = field(default_factory=dict)  # for --json
    remarks: list[str] = field(default_factory=list)  # the same in sentences, to print below the scores
    unknown_fields: dict[str, str] = field(default_factory=dict)  # of the rows; each with why --by cannot take it
    columns: dict[Path, ColumnsUsed] = field(default_factory=dict)

    @property
    def resampled(self) -> str:
        return "participant" if self.by_participant else self.scorer.unit

    @property
    def runs(self) -> int:
        return len({place.run for place in self.places}) or 1

    def count(self, name: str, number: int, remark: str) -> None:
        """Notes a number, and unless it is 0 says it before the remark."""
        self.notes[name] = number
        self.remarks += [f"{number} {remark}."] if number else []

    def count_unanswered(self, items: int) -> None:
        self.count("items_without_answer", items, "of the task's items have no answer here, and are not scored")

    def flag(self, reasons: Iterable[tuple[str, str]], are_left_out: bool) -> None:
        """Takes each flagged participant with the reason."""
        self.notes["flagged"] = flags = [{"participant": who, "reason": reason} for who, reason in reasons]
        fate = "Left out" if are_left_out else "Still scored"
        self.remarks += [f"Flagged: {flag['participant']} ({flag['reason']}). {fate}." for flag in flags]

    def leave_out(self, runs: set[int]) -> None:
        kept = [pair for pair in zip(self.records, self.places, strict=True) if pair[1].run not in runs]
        if not kept:
            raise PsylingError("every participant is flagged")
        self.records, self.places = map(list, zip(*kept, strict=True))

    def choose_unit(self, resample: str | None) -> None:
        """By default several runs are people, unless they are known to be a model's."""
        are_people = self.runs > 1 and not any(place.is_model for place in self.places)
        self.by_participant = resample == "participant" if resample else are_people
        for record, place in zip(self.records, self.places, strict=True):
            record.cluster = place.run if self.by_participant else record.cluster

    def breakdown(self, by: str) -> dict[Any, list[Any]]:
        rows = (self.scorer.stimulus(self.scorer.rows[record.test]) for record in self.records)
        levels = [place.trial for place in self.places] if by == "trial" else [row.get(by) for row in rows]
        if by in self.unknown_fields:
            raise PsylingError(self.unknown_fields[by])
        if len(set(levels)) < 2 or (by == "trial" and self.scorer.task.design == "trees"):
            raise PsylingError(f"these answers to {self.scorer.task.name} do not differ by {by}")
        groups = defaultdict(list)
        for level, record in zip(levels, self.records, strict=True):
            groups[level].append(record)
        return dict(sorted(groups.items()))

    def trial_effect(self, metric: str) -> Anova | None:
        """Over the participants who have each trial exactly once."""
        by_run = defaultdict(list)
        for place, record in zip(self.places, self.records, strict=True):
            if (value := getattr(record, metric, None)) is not None:  # one reply has no correlation
                by_run[place.run].append((place.trial, value))
        trials = sorted({place.trial for place in self.places})
        whole = [[value for _, value in sorted(run)] for run in by_run.values() if sorted(t for t, _ in run) == trials]
        return repeated_measures_anova(whole) if len(whole) > 1 else None


def unknown_sentence(where: str, task: TaskSpec, sentence: str) -> PsylingError:
    return PsylingError(f"{where}: {task.name} has no sentence {sentence!r:.120}")


def _of_one_model(scorer: Scorer, records: list[Any], signature: Signature, tally: Tally | None) -> ResponseSet:
    responses, lengths = ResponseSet(scorer, records, notes={"signature": str(signature)}), Counter[int]()
    responses.notes |= tally.rates if tally else {}
    if tally and (shares := shares_note(tally.rates)):
        responses.remarks.append(f"Of the requests: {shares}.")
    responses.remarks.append(f"Signature: {signature}")
    for row in (scorer.rows[record.test] for record in records):
        if "run" in row:
            lengths[row["run"]] += 1
            responses.places.append(Place(row["run"], lengths[row["run"]]))
    return responses


def from_samples(task: TaskSpec, path: Path) -> ResponseSet:
    signature, scorer, answers = stored_answers(task, path)
    records = [scorer.from_numbers(answer.row, answer.numbers) for answer in answers if not answer.is_missing]
    return _of_one_model(scorer, records, signature, tally_of(answers))


def from_result(result: Result) -> ResponseSet:
    signature = result.header.signature
    if (rows := rows_with_hash(result.task, signature.data)) is None:
        raise PsylingError(
            f"{result.path}: its rows are out of reach; set PSYLING_DATA and PSYLING_SOURCES as for the run"
        )
    scorer = scorer_for(result.task, rows)
    return _of_one_model(scorer, result.records(scorer), signature, result.header.tally)
