"""The lm-eval side of every psyling task: a thin adapter over rows, requests and observations."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import datasets
import psyling_hook  # noqa: F401  (without its .pth file, as under `pip install --target`, this starts it)
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask

from datasets_builder.build import build_rows, data_hash
from datasets_builder.catalog import task_record
from datasets_builder.errors import PsylingError
from harness_ext.backend_view import BackendView
from harness_ext.estimates import Observation, estimate
from harness_ext.prompting import Prompting
from harness_ext.signature import Signature, short_hash

logger = logging.getLogger("lm_eval.psyling")


def _value(items: Sequence[float | Observation | None]) -> float | None:
    """Plain means log a number for each test, which is what other tools expect in the samples."""
    observations = (Observation(item, 1.0, 0) if isinstance(item, float) else item for item in items)
    return estimate(filter(None, observations)).value


def _stderr(items: Sequence[Observation]) -> float | str:
    stderr = estimate(items).stderr
    return "N/A" if stderr is None else stderr  # None would crash lm-eval's table


class PsylingTask(ConfigurableTask):
    def __init__(self, config: dict[str, Any]) -> None:
        self.record = task_record(config["task"])
        self.backend = BackendView()
        self.prompting = Prompting(self.backend)
        settings = {key: value for key, value in config.items() if key != "class"}
        # lm-eval merges the model's arguments, keys and all, into the metadata, and would save them with the results.
        settings["metadata"] = {"version": self.record.version}
        super().__init__(config=settings | {"test_split": "test", "num_fewshot": 0, "metric_list": []})
        self._higher_is_better = self.metrics()
        self._aggregation_list: dict[str, Callable[..., Any]] = {}
        for metric in self.metrics():
            self._aggregation_list |= {metric: _value, f"{metric}_stderr": _stderr}
        self.prepare()

    @abstractmethod
    def metrics(self) -> dict[str, bool | None]:
        """Each metric's name, and whether higher is better."""

    @abstractmethod
    def prepare(self) -> tuple[str, str]:
        """Gets ready to ask `self.backend`, and names the prompt and the readout for the signature."""

    @abstractmethod
    def requests(self, row: Any) -> list[tuple[Any, Any]]:
        """The arguments of one row's requests."""

    @abstractmethod
    def observe(self, row: Any, results: Sequence[Any]) -> Mapping[str, Observation]:
        """What one row's results add to each metric."""

    def download(self, *args: Any, **kwargs: Any) -> None:
        self.rows = build_rows(self.record)
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(self.rows))

    def use_psyling_backend(self, lm: Any) -> None:
        self.backend = BackendView(lm)
        self.backend.claim_cache()
        if self.OUTPUT_TYPE == "loglikelihood" and not self.backend.gives_likelihoods():
            raise PsylingError(
                f"{self.record.name} needs log-likelihoods, which {self.backend.name} does not give with these "
                f"arguments: run {self.record.name.removesuffix('_choice')}, which generates its answers"
            )

    def build_all_requests(
        self,
        *,
        limit: int | None = None,
        samples: list[int] | None = None,
        rank: int = 0,
        world_size: int = 1,
        system_instruction: str | None = None,
        apply_chat_template: bool = False,
        chat_template: Callable[..., Any] | None = None,
        **_: Any,  # the request cache stays off: it is not keyed by data or backend, and would be stale
    ) -> None:
        self.prompting = Prompting(self.backend, chat_template if apply_chat_template else None, system_instruction)
        prompt, readout = self.prepare()
        whole = not samples and (not limit or limit >= len(self.rows))
        signature = Signature(
            task=self.record.name,
            version=self.record.version,
            data=data_hash(self.rows),
            prompt=prompt + (f"+system-{short_hash(system_instruction)}" if system_instruction else ""),
            readout=readout,
            chat=self.prompting.chat_name,
            start=self.prompting.start_rule,
            precision=self.backend.precision,
            limit="none" if whole else f"samples-{short_hash(sorted(samples))}" if samples else str(limit),
        )
        self.config.metadata["signature"] = str(signature)
        logger.info("Signature: %s", signature)
        docs = self.doc_iterator(rank=rank, limit=limit, samples=samples, world_size=world_size)
        self._instances = [
            instance
            for doc_id, doc in docs
            for instance in self.construct_requests(doc, "", metadata=(self.config.task, doc_id, 1))
        ]
        if not self._instances:
            raise PsylingError(
                f"{self.record.name}: process {rank} has no tests; raise --limit to {world_size} or more"
            )

    def construct_requests(self, doc: Any, ctx: Any, **kwargs: Any) -> list[Instance]:
        instance = partial(Instance, self.OUTPUT_TYPE, doc, metadata=kwargs.get("metadata", (None, None, None)))
        return [instance(arguments, index) for index, arguments in enumerate(self.requests(doc))]

    def doc_to_target(self, doc: Any, doc_to_target: Any = None) -> str:
        return ""

    def process_results(self, doc: Any, results: Sequence[Any]) -> dict[str, Any]:
        if "bypass" in self._aggregation_list:  # --predict_only
            return {"bypass": None}
        values: dict[str, Any] = {}
        for metric, observation in self.observe(doc, results).items():
            is_plain = observation.weight in (0, 1) and observation.group is None
            values[metric] = (float(observation.value) if observation.weight else None) if is_plain else observation
            # It must come after its metric, or lm-eval overwrites it with "N/A".
            values[f"{metric}_stderr"] = observation
        return values
