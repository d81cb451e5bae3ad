"""What the three systems share: a run's settings, the training loop, and what is stored."""

import json
import shlex
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import safetensors.torch
import torch
from nltk import Tree
from tqdm import tqdm

from psyling.reference_models.training_trees import training_trees
from psyling.results.model_info import ModelInfo
from psyling.results.result import Result, make_result
from psyling.scoring.answers import Answer
from psyling.scoring.signature import Signature
from psyling.scoring.study import scorer_for
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec, named_tasks
from psyling_data.errors import PsylingError
from psyling_data.loading import rows_version, task_rows
from psyling_data.readout import Readout
from psyling_data.treebank.files import Treebank

Item = TypeVar("Item")
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
WARM_UP = 0.05  # of the steps


@dataclass
class Training:
    """One call of `psyling train`, and the files that it will write."""

    name: str
    treebank: Treebank | None
    language: str
    seed: int
    options: list[str]  # the command's own, without local paths
    tests: dict[TaskSpec, list[Any]] = field(default_factory=dict)
    results: list[Result] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    report: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        torch.manual_seed(self.seed)
        self.random = Random(self.seed)

    def test_on(self, *names: str) -> None:
        """Those of the tasks that are in the treebank's language and within reach."""
        for task in named_tasks(names):
            try:
                self.tests |= {task: task_rows(task)} if task.language == self.language else {}
            except PsylingError as error:
                print(f"Left out {task.name}: {error}", file=sys.stderr)

    def trees(self) -> Iterator[Tree]:
        """Without any sentence of the tasks that it is tested on."""
        return training_trees(self.treebank, self.language, [row for rows in self.tests.values() for row in rows])

    def add_result(
        self,
        task: TaskSpec,
        numbers: Iterable[Sequence[float]],
        readout: str,
        network: torch.nn.Module,
        detail: str = "",
    ) -> Result:
        rows = self.tests[task]
        signature = Signature(
            task.name,
            str(rows_version(task)),
            data_hash(rows),
            "none",
            Readout.trained(readout),
            "none",
            "backend",
            "float32",
            "none",
        )
        model = ModelInfo(
            name=self.name,
            revision=", ".join(
                filter(
                    None, [detail, "own treebank" if self.treebank else "", f"seed {self.seed}" if self.seed else ""]
                )
            )
            or None,
            kind="reference system",
            parameters=sum(weights.numel() for weights in network.parameters()),
            backend="psyling train",
        )
        command = shlex.join(["psyling", "train", *self.options, "--out", "trained"])
        answers = list(map(Answer, rows, numbers))
        self.results.append(
            make_result(Path(), scorer_for(task, rows), answers, model=model, signature=signature, command=command)
        )
        return self.results[-1]

    def save(self, network: torch.nn.Module, config: Mapping[str, Any], weights_format: int = 1) -> None:
        weights = {name: tensor.detach().cpu().clone() for name, tensor in network.state_dict().items()}
        self.files["model.safetensors"] = safetensors.torch.save(weights)
        self.files["model.json"] = json.dumps({"format": weights_format, **config}, ensure_ascii=False).encode()


def batches_of_one_length(items: Iterable[Item], length: Callable[[Item], int], tokens: int) -> list[list[Item]]:
    """So that nothing needs padding."""
    by_length = defaultdict(list)
    for item in items:
        by_length[length(item)].append(item)
    sizes = {words: max(tokens // words, 1) for words in by_length}
    return [
        same[start : start + sizes[words]]
        for words, same in by_length.items()
        for start in range(0, len(same), sizes[words])
    ]


def fit(
    network: torch.nn.Module,
    loss_of: Callable[[list[Item]], torch.Tensor],
    batches_of: Callable[[list[Item]], list[list[Item]]],
    examples: list[Item],
    epochs: int,
    rate: float,
    random: Random,
) -> list[float]:
    """Adam, with a rate that rises and then falls to 0. Gives each epoch's mean loss."""
    steps = epochs * len(batches_of(examples))
    optimiser = torch.optim.AdamW(network.parameters(), rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps + 1), 1 - step / steps)
    )
    losses = []
    network.train()
    with tqdm(total=steps, desc="Training", mininterval=0.5 if sys.stderr.isatty() else 30) as progress:
        for epoch in range(1, epochs + 1):
            batches, total = batches_of(random.sample(examples, len(examples))), 0.0
            for batch in random.sample(batches, len(batches)):
                optimiser.zero_grad()
                (loss := loss_of(batch)).backward()
                torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
                optimiser.step()
                schedule.step()
                total += loss.item()
                progress.update()
            losses.append(total / len(batches))
            progress.set_postfix(epoch=epoch, loss=f"{losses[-1]:.3f}", refresh=False)
    network.eval()
    return losses
