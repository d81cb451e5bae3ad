"""The models on the site, and the order of checkpoints."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from psyling.results.finding import by_model, natural_order
from psyling.results.model_info import file_name, training_step
from psyling.results.result import Result
from psyling.scoring.signature import short_hash


@dataclass(eq=False)
class Model:
    label: str
    results: list[Result]
    slug: str  # names its page

    @cached_property
    def kind(self) -> str:
        """Plain lm-eval output does not always show more than "base"."""
        return next((r.header.model.kind for r in self.results if r.header.model.kind != "base"), "base")

    @cached_property
    def parameters(self) -> int | None:
        return max(result.header.model.parameters or 0 for result in self.results) or None


def models_of(results: Sequence[Result]) -> list[Model]:
    """Names that differ only in case get a hash each, since many disks would keep their pages in one file."""
    grouped = by_model(results)
    uses = Counter(file_name(label).lower() for label in grouped)
    return [
        Model(label, own, file_name(label) + (f"-{short_hash(label)}" if uses[file_name(label).lower()] > 1 else ""))
        for label, own in grouped.items()
    ]


def in_training_order(labels: Collection[str]) -> list[str]:
    """Run by run and step by step, if they are all checkpoints and some run has several. Otherwise none."""
    steps = {label: found for label in labels if (found := training_step(label))}
    if len(steps) < len(labels) or len({run for run, _ in steps.values()}) == len(steps):
        return []
    return sorted(steps, key=lambda label: (natural_order(steps[label][0]), steps[label][1]))
