"""Sorts results into those that may be compared, and ranks each lot."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import hypot
from statistics import fmean
from typing import NamedTuple

from psyling.results.result import MISSING, Result, Score, normal_score
from psyling.scoring.signature import short_hash
from psyling.scoring.study import main_metrics
from psyling.stats.estimates import Measure, mean_over_tasks
from psyling_data.arrays import Array
from psyling_data.catalog import TaskSpec, catalog, named_tasks, pooled_groups
from psyling_data.errors import PsylingError
from psyling_data.standard import Baseline, best_baseline, standards
from psyling_leaderboard.models import Model, in_training_order
from psyling_leaderboard.ranks import paired_draws, rank_ranges, unpaired_draws

# How a run was asked. A text that is only read is the same for base and chat models.
STYLES = {
    "base": "base prompts",
    "chat": "chat prompts",
    "read": "read without a prompt",
    "masked": "masked models",
    "trained": "reference systems",
}
Ranks = dict[str, tuple[int, int]]


class Variant(NamedTuple):
    """All that must match for runs of a task to share a ranking."""

    style: str
    prompt: str
    readout: str
    departures: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, result: Result) -> "Variant":
        signature = result.header.signature
        styles = {
            "trained": signature.readout.is_trained,
            "masked": signature.readout.masking,
            "chat": signature.is_chat,
            "read": result.task.readout.only_reads,
        }
        style = next((name for name, holds in styles.items() if holds), "base")
        return cls(style, signature.prompt, str(result.compared_readout), tuple(result.departures.items()))

    @property
    def is_limited(self) -> bool:
        return "limit" in dict(self.departures)

    def __str__(self) -> str:
        return ", ".join([STYLES[self.style], *map(" ".join, self.departures)])


@dataclass(eq=False)
class Standing:
    model: Model
    results: dict[str, Result] = field(default_factory=dict)
    score: Score = MISSING
    draws: Array | None = None

    @property
    def note(self) -> str:
        return "; ".join(filter(None, (result.note for result in self.results.values())))

    def score_of(self, task: str, metric: str) -> Score:
        return self.results[task].header.scores.get(metric, MISSING) if task in self.results else MISSING


@dataclass(eq=False)
class Ranking:
    """Of one task, or of the mean of a pooled group's tasks."""

    name: str
    tasks: list[TaskSpec]
    variant: Variant
    standings: dict[str, Standing] = field(default_factory=dict)
    _ranks: dict[tuple[str, ...], Ranks] = field(default_factory=dict, init=False)

    @property
    def task(self) -> TaskSpec:
        return self.tasks[0]

    @property
    def is_pooled(self) -> bool:
        return len(self.tasks) > 1

    @cached_property
    def _any_result(self) -> Result | None:
        return next((result for standing in self.standings.values() for result in standing.results.values()), None)

    @property
    def metrics(self) -> list[str]:
        return self._any_result.main_metrics if self._any_result else main_metrics(self.task)

    @property
    def metric(self) -> str:
        return self.metrics[0]

    @property
    def is_ranked(self) -> bool:
        return self.task.headline is not None and not self.variant.is_limited

    @property
    def anchor(self) -> str:
        return f"{self.name}-{self.variant.style}-{short_hash(self.variant)}"

    def ranks(self, labels: Collection[str] | None = None) -> Ranks:
        """Among these models, or all."""
        ranked = tuple(
            label for label, s in self.standings.items() if s.draws is not None and (labels is None or label in labels)
        )
        if ranked and self.is_ranked and ranked not in self._ranks:
            values, draws = zip(
                *((self.standings[m].score.value, self.standings[m].draws) for m in ranked), strict=True
            )
            self._ranks[ranked] = dict(zip(ranked, rank_ranges(values, draws), strict=True))
        return self._ranks.get(ranked, {})

    @cached_property
    def baselines(self) -> list[Baseline]:
        """Chance, each shortcut that is the best on some metric, and whoever's answers were released."""
        result = None if self.is_pooled else self._any_result
        known = [result.baselines] if result else [standards()[task.name].baselines for task in self.tasks]
        by_who = [{baseline.who: baseline for baseline in own} for own in known]
        shared = [who for who in by_who[0] if all(who in own for own in by_who)]
        found = [self._mean_baseline([own[who] for own in by_who]) for who in shared]
        shown = self.metrics
        if self.is_pooled:  # a group's table has only the headline
            shown, found = [self.metric], [baseline for baseline in found if self.metric in baseline.scores]
        best = [best_baseline(found, "shortcut", metric) for metric in shown if metric != "invalid_rate"]
        # Where chance depends on a model's own values, its mean over these models stands for it.
        if found and all(own := [self._values(task, f"chance_{self.metric}") for task in self.tasks]):
            chances = {task.name: fmean(values) for task, values in zip(self.tasks, own, strict=True)}
            for name, chance in (chances | {self.metric: fmean(chances.values())}).items():
                found[0].scores[name] = chance, None
        elif self.task.headline and self.task.headline.own_chance:
            found = [baseline for baseline in found if baseline.kind != "chance"]
        return [baseline for baseline in found if baseline.kind != "shortcut" or baseline in best]

    def _mean_baseline(self, same: Sequence[Baseline]) -> Baseline:
        """Takes one for each task. Each task's own headline stands under its name."""
        shared = [metric for metric in same[0].scores if all(metric in baseline.scores for baseline in same)]
        means = {metric: (fmean(baseline.scores[metric][0] for baseline in same), None) for metric in shared}
        own = {t.name: r.scores[self.metric] for t, r in zip(self.tasks, same, strict=True) if self.metric in shared}
        return same[0].model_copy(update={"scores": means | own})

    def _values(self, task: TaskSpec, metric: str) -> list[float]:
        scores = (standing.score_of(task.name, metric) for standing in self.standings.values())
        return [score.value for score in scores if score.value is not None]

    def baseline(self, kind: str, metric: str | None = None) -> Baseline | None:
        return best_baseline(self.baselines, kind, metric or self.metric)

    def baseline_value(self, kind: str) -> float | None:
        found = self.baseline(kind)
        return found.value(self.metric) if found else None

    @property
    def listed(self) -> list[Standing]:
        return [self.standings[label] for label in in_training_order(self.standings) or self.standings]


def _score(ranking: Ranking) -> None:
    """From the items where they were stored, and else from the stored score and its standard error."""
    metric, measures = ranking.metric, dict[Standing, Measure]()
    for label, standing in ranking.standings.items():
        results = list(standing.results.values())
        scores = [standing.score_of(task.name, metric) for task in ranking.tasks]
        values = [score.value for score in scores if score.value is not None]
        if len(values) < len(scores):
            continue
        if all(result.has_items for result in results):
            parts = [result.measure(metric) for result in results]
            measures[standing] = measure = mean_over_tasks(parts) if parts[1:] else parts[0]
            interval = measure.interval() if parts[1:] else scores[0].interval
            # Rounded, or the last bits of a sum would break a tie.
            value, stderr = (number and round(number, 12) for number in measure.estimate)
            standing.score = Score(value=value, stderr=stderr, interval=interval)
            continue
        errors = [score.stderr for score in scores if score.stderr is not None]
        standing.score = normal_score(
            fmean(values), hypot(*errors) / len(errors) if len(errors) == len(values) else None
        )
        if standing.score.stderr is not None:
            standing.draws = unpaired_draws(standing.score.stderr, int(short_hash(label), 16))
    for standing, draws in zip(measures, paired_draws(list(measures.values())), strict=True):
        standing.draws = draws
    best_first = sorted(
        ranking.standings.items(), key=lambda item: (item[1].score.value is None, -(item[1].score.value or 0))
    )
    if ranking.is_ranked:
        ranking.standings = dict(best_first)


def _pooled(by_task: Mapping[tuple[str, Variant], Ranking]) -> Iterator[Ranking]:
    """Of the models that ran all of a group's tasks in standard form."""
    for group, variant in product(pooled_groups(), {variant for _, variant in by_task if not variant.departures}):
        parts = [by_task.get((name, variant)) for name in pooled_groups()[group]]
        first, *others = (part.standings if part else {} for part in parts)
        standings = {
            label: Standing(standing.model, {k: v for part in [first, *others] for k, v in part[label].results.items()})
            for label, standing in first.items()
            if all(label in part for part in others)
        }
        if standings:
            yield Ranking(group, named_tasks([group]), variant, standings)


def _adds_nothing(ranking: Ranking, group: Ranking) -> bool:
    """The group's table has a column for this task, with all its models, and nobody else's answers were released."""
    is_column = ranking.task in group.tasks and ranking.variant == group.variant
    has_all = is_column and ranking.standings.keys() == group.standings.keys()
    return has_all and not any(baseline.kind == "model" for baseline in ranking.baselines)


def rankings_of(models: Sequence[Model]) -> list[Ranking]:
    by_task: dict[tuple[str, Variant], Ranking] = {}
    for model in models:
        for result in model.results:
            variant, name = Variant.of(result), result.task.name
            ranking = by_task.setdefault((name, variant), Ranking(name, [result.task], variant))
            standing = ranking.standings.setdefault(model.label, Standing(model))
            if (first := standing.results.setdefault(name, result)) is not result:
                raise PsylingError(f"{first.path} and {result.path} both hold {name} for {model.label}: remove one")
    groups = list(_pooled(by_task))
    found = groups + [one for one in by_task.values() if not any(_adds_nothing(one, group) for group in groups)]
    for ranking in found:
        _score(ranking)
    order, styles = list(catalog()), list(STYLES)
    return sorted(
        found,
        key=lambda r: (bool(r.variant.departures), order.index(r.task.name), styles.index(r.variant.style), r.variant),
    )


def own_rankings(model: Model, rankings: Sequence[Ranking]) -> list[Ranking]:
    """Each of a model's scores alone, so with its own chance. A group's stands before those of its tasks."""
    groups = [
        replace(ranking, standings={model.label: ranking.standings[model.label]})
        for ranking in rankings
        if ranking.is_pooled and model.label in ranking.standings
    ]
    found = []
    for result in model.results:
        task, score = result.task, result.header.scores.get(result.main_metrics[0], MISSING)
        found += [group for group in groups if group.standings[model.label].results[group.task.name] is result]
        standing = Standing(model, {task.name: result}, score)
        found.append(Ranking(task.name, [task], Variant.of(result), {model.label: standing}))
    return found
