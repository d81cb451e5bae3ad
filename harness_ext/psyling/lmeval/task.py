"""The lm-eval side of every psyling task: a thin adapter over rows, requests, item records and a scorer."""

import logging
import math
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import datasets
import psyling_hook  # noqa: F401  (without its .pth file, as under `pip install --target`, this starts it)
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask

from psyling.lmeval.arguments import positive
from psyling.lmeval.backend_view import BackendView
from psyling.lmeval.hosted.server import server_of
from psyling.lmeval.plugin import require_supported_lm_eval, unscored
from psyling.lmeval.prompting import START_RULES, Prompting
from psyling.lmeval.reply_limits import CHAT_TOKENS, TOKEN_LIMITS, ReplyLimit
from psyling.scoring.answers import Answer, read_answer, tally_of, why_no_score
from psyling.scoring.outcomes import COMPLETION_TOKENS, OUTCOME_METRICS
from psyling.scoring.signature import Signature, short_hash, with_system_instruction
from psyling.scoring.study import scorer_for
from psyling.stats.estimates import Estimate
from psyling_data.build import data_hash
from psyling_data.catalog import TaskSpec, catalog, pooled_groups, task_spec
from psyling_data.errors import PsylingError
from psyling_data.loading import rows_version, task_rows
from psyling_data.readout import Readout

logger = logging.getLogger("lm_eval.psyling")

_GREEDY = {"until": [], "do_sample": False, "temperature": 0.0}


def option(options: Mapping[str, Any], name: str, allowed: Sequence[str]) -> str:
    """One of the task's settings in --metadata. The first allowed value is the default."""
    value = options.get(name, allowed[0])
    if value not in allowed:
        raise PsylingError(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
    return str(value)


class _Number(float):
    """lm-eval both logs and aggregates what a test returns. This logs as a number, and carries the answer."""

    answer: Answer
    record: Any


class _Blank(str):
    """The same, for a metric that one test has no value for."""

    answer: Answer
    record: Any


class _Rows(list[Any]):
    def __init__(self, rows: Sequence[Any], features: Any) -> None:
        super().__init__(rows)
        self.features = features


class PsylingTask(ConfigurableTask):
    def __init__(self, config: dict[str, Any]) -> None:
        require_supported_lm_eval()
        options = config.get("metadata") or {}
        self.spec = self.configure(task_spec(config["task"]), options)
        self._effort = options.get("reasoning_effort")  # among a hosted model's arguments, lm-eval would ignore it
        self.version = rows_version(self.spec)
        self.backend = BackendView()
        self.prompting = self.make_prompting(None, None)
        self.signature: Signature | None = None
        self._estimates: dict[str, Estimate] = {}
        settings = {key: value for key, value in config.items() if key != "class"}
        # lm-eval merges the model's arguments, keys and all, into the metadata, and would save them with the results.
        settings["metadata"] = {"version": self.version}
        super().__init__(config=settings | {"test_split": "test", "num_fewshot": 0, "metric_list": []})
        metrics = self.scorer.metrics | (OUTCOME_METRICS if self.spec.readout.generates else {})
        self._higher_is_better = {name: metric.higher_is_better for name, metric in metrics.items()}
        self._aggregation_list: dict[str, Callable[..., Any]] = {}
        for metric in metrics:
            # The standard error must come after its metric, or lm-eval overwrites it with "N/A".
            self._aggregation_list[metric] = partial(self._aggregate, metric, False)
            self._aggregation_list[f"{metric}_stderr"] = partial(self._aggregate, metric, True)
        self.prepare()

    def configure(self, spec: TaskSpec, options: Mapping[str, Any]) -> TaskSpec:
        """Takes the task's options from --metadata."""
        return spec

    def make_prompting(self, chat_template: Callable[..., Any] | None, system_instruction: str | None) -> Prompting:
        return Prompting(self.backend, chat_template, system_instruction)

    @cached_property
    def scorer(self) -> Any:
        return scorer_for(self.spec, self.rows)

    @abstractmethod
    def prepare(self) -> str:
        """Gets ready to ask `self.backend`, and names the prompt for the signature."""

    @abstractmethod
    def requests(self, row: Any) -> list[tuple[Any, Any]]:
        """The arguments of one row's requests."""

    def download(self, *args: Any, **kwargs: Any) -> None:
        self.rows = task_rows(self.spec)
        self.dataset = datasets.DatasetDict(test=datasets.Dataset.from_list(self.rows))

    def test_docs(self) -> list[Any]:
        """lm-eval walks them four times, and a Dataset would decode each row every time."""
        return _Rows(self.rows, self.dataset["test"].features)

    def use_psyling_backend(self, lm: Any) -> None:
        self.backend = BackendView(lm)
        self.backend.require_fitting_model()
        if self.spec.readout.generates and not self.backend.can.generation:
            raise PsylingError(f"{self.spec.name} needs generated text, which a masked model does not give{self._twin}")
        if not (self.spec.readout.generates or self.backend.can.likelihoods):
            raise PsylingError(
                f"{self.spec.name} needs log-likelihoods, which {self.backend.name} does not give with these "
                f"arguments{self._twin}"
            )

    @property
    def _twin(self) -> str:
        def key(task: TaskSpec) -> object:
            return task.study, task.design, task.sentences, task.language

        twins = [t.name for t in catalog().values() if key(t) == key(self.spec) and t.name != self.spec.name]
        return f": run {twins[0]}" if twins else ""

    def fit_generation(self, longest_answers: Sequence[str], completion_stops: list[str]) -> None:
        settings, is_chat = dict(self.config.generation_kwargs), bool(self.prompting.chat_template)
        given = [positive(name, settings.pop(name)) for name in TOKEN_LIMITS if name in settings]
        tokens = given[0] if given else CHAT_TOKENS if is_chat else COMPLETION_TOKENS
        if self._effort and server_of(self.backend):
            settings.setdefault("reasoning_effort", self._effort)
        if not is_chat:
            settings["until"] = settings["until"] or completion_stops
        if self.backend.window and not self.backend.is_seq2seq and isinstance(self.doc_to_text(self.rows[0]), str):
            # lm-eval makes room for the reply by cutting off the prompt's start; we shorten the reply instead.
            prompt = max(self.backend.count_tokens([self.doc_to_text(row) for row in self.rows]))
            self.backend.require_window(prompt + max(self.backend.count_tokens(longest_answers)))
            tokens = min(tokens, self.backend.window - prompt)
        self.generation_settings = settings | {"max_gen_toks": tokens}
        self.reply_limit = ReplyLimit(tokens, is_chat, is_default=not given)

    @property
    def readout(self) -> Readout:
        if not self.spec.readout.generates:
            return self.backend.adjusted(self.spec.readout)
        # A reasoning effort is part of the model's name.
        asked = {k: v for k, v in self.config.generation_kwargs.items() if k not in (*TOKEN_LIMITS, "reasoning_effort")}
        decoding = "greedy" if asked == _GREEDY else f"custom-{short_hash(asked)}"
        runs_to_its_end = self.reply_limit.is_chat and self.reply_limit.is_default
        return replace(
            self.spec.readout, decoding=decoding, token_limit=None if runs_to_its_end else self.reply_limit.tokens
        )

    def _sign(self, signature: Signature) -> None:
        self.signature, self.config.metadata["signature"] = signature, str(signature)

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
        self.prompting = self.make_prompting(chat_template if apply_chat_template else None, system_instruction)
        prompt = self.prepare()
        whole = not samples and (not limit or limit >= len(self.rows))
        signature = Signature(
            task=self.spec.name,
            version=str(self.version),
            data=data_hash(self.rows),
            prompt=with_system_instruction(prompt, self.prompting.system_instruction),
            readout=self.readout,
            chat=self.prompting.chat_name,
            start=self.prompting.start_rule,
            precision=self.backend.precision,
            limit="none" if whole else f"samples-{short_hash(sorted(samples))}" if samples else str(limit),
        )
        self._sign(signature)
        logger.info("Signature: %s", signature)
        self._estimates = {}
        docs = self.doc_iterator(rank=rank, limit=limit, samples=samples, world_size=world_size)
        self._instances = [
            instance
            for doc_id, doc in docs
            for instance in self.construct_requests(doc, "", metadata=(self.config.task, doc_id, 1))
        ]
        if not self._instances:
            raise PsylingError(f"{self.spec.name}: process {rank} has no tests; raise --limit to {world_size} or more")

    def construct_requests(self, doc: Any, ctx: Any, **kwargs: Any) -> list[Instance]:
        instance = partial(Instance, self.OUTPUT_TYPE, doc, metadata=kwargs.get("metadata", (None, None, None)))
        return [instance(arguments, index) for index, arguments in enumerate(self.requests(doc))]

    def apply_filters(self) -> Any:
        """The first call after the requests, when a server has shown which model answered, and how."""
        super().apply_filters()
        if (server := server_of(self.backend)) and self.signature:
            entries, readout = server.entries.pop(self.spec.name), self.signature.readout
            self.config.metadata["server"] = server.name
            self.config.metadata["served_as"] = sorted({entry.version for entry in entries} - {""})
            if readout.decoding == "greedy" and any(entry.is_sampled for entry in entries):
                self._sign(replace(self.signature, readout=replace(readout, decoding="provider")))

    def doc_to_target(self, doc: Any, doc_to_target: Any = None) -> str:
        """No task has a target text, so each logged sample has the signature there, and can be rescored alone."""
        return str(self.signature)

    def process_results(self, doc: Any, results: Sequence[Any]) -> dict[str, Any]:
        if "bypass" in self._aggregation_list:  # --predict_only
            return {"bypass": None}
        answer, values = read_answer(self.scorer, doc, results, bool(self.prompting.chat_template)), {}
        record = None if answer.is_missing else self.scorer.from_numbers(doc, answer.numbers)
        for key in self._aggregation_list:
            own = getattr(record, key, None)
            values[key] = _Blank() if own is None else _Number(own)
            values[key].answer, values[key].record = answer, record
        return values

    def _estimated(self, items: Sequence[_Number | _Blank]) -> dict[str, Estimate]:
        answers = [item.answer for item in items]
        tally = tally_of(answers)
        rates = {name: Estimate(rate, None) for name, rate in tally.rates.items()} if tally else {}
        if reason := why_no_score(answers):
            unscored[self.spec.name] = reason
            logger.error("%s: %s", self.spec.name, reason)
            # A group's mean would crash on None, and NaN makes it no score either.
            return dict.fromkeys(self.scorer.metrics, Estimate(math.nan, None)) | rates
        measures = self.scorer.measures([item.record for item in items if item.record is not None])
        return {name: measure.estimate for name, measure in measures.items()} | rates

    def _aggregate(self, metric: str, of_stderr: bool, items: Sequence[_Number | _Blank]) -> float | str | None:
        self._estimates = self._estimates or self._estimated(items)
        value, stderr = self._estimates[metric]
        if value is None and any(self.spec.name in tasks for tasks in pooled_groups().values()):
            value = math.nan  # as a correlation is for one answer throughout; the group's mean would crash on None
        # A standard error of None would crash lm-eval's table.
        return value if not of_stderr else "N/A" if stderr is None else stderr


class ReadingTask(PsylingTask):
    """Its text is read and not asked about, so it takes no chat template and no instruction."""

    def configure(self, spec: TaskSpec, options: Mapping[str, Any]) -> TaskSpec:
        self.start = option(options, "start", START_RULES)
        return spec

    def make_prompting(self, chat_template: Callable[..., Any] | None, system_instruction: str | None) -> Prompting:
        return Prompting(self.backend, start=self.start)


class ContinuationTask(ReadingTask):
    """Asks for the likelihood of each (context, continuation) that the scorer's `continuations` gives for a row."""

    def prepare(self) -> str:
        return "none"

    def doc_to_text(self, doc: Any, doc_to_text: Any = None) -> str:
        return str(self.scorer.continuations(doc)[0][0])

    def requests(self, row: Any) -> list[tuple[Any, Any]]:
        pairs = self.scorer.continuations(row)
        return [self.backend.exact_request(self.prompting.plain(context), text) for context, text in pairs]
