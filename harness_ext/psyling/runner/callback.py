"""Scores a model while transformers' Trainer trains it."""

import inspect
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import transformers

from psyling.lmeval.arguments import positive
from psyling.results.collection import Results
from psyling.results.model_info import public_name
from psyling.runner.model import Model, load_model
from psyling.runner.run import RunError, run
from psyling_data.catalog import named_tasks
from psyling_data.errors import PsylingError
from psyling_data.loading import task_rows


class TrainerCallback(transformers.TrainerCallback):
    """Runs tasks whenever the Trainer evaluates or saves, and at its last step. The training stays as it was.

    A task that fails is named on the terminal, and the training goes on.

    Args:
        tasks: Tasks or groups.
        out: A folder for the results. `psyling leaderboard` draws them against the step.
        name: The run's name. By default that of the Trainer's `output_dir`.
        every: Run them every so many steps instead, and before the first.
        tokenizer: By default the Trainer's `processing_class`, or else the model's own.
        **options: More of `psyling.run`'s, such as limit=.

    Attributes:
        results: All that it has run so far.

    Example:
        >>> model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")
        >>> settings = transformers.TrainingArguments("my-run", max_steps=1, save_strategy="no", disable_tqdm=True)
        >>> trainer = transformers.Trainer(model, settings, train_dataset=[{"input_ids": [1, 2], "labels": [1, 2]}])
        >>> trainer.add_callback(tracker := psyling.TrainerCallback(["garden_path_nps"], out="tracked", limit=5))
        >>> _ = trainer.train()  # doctest: +ELLIPSIS
        {...}
        >>> set(tracker.results.scores["model"])
        {'my-run@step1'}
    """

    def __init__(
        self,
        tasks: str | Sequence[str] = "psyling",
        out: str | os.PathLike[str] | None = None,
        *,
        name: str | None = None,
        every: int | None = None,
        tokenizer: Any = None,
        **options: Any,
    ) -> None:
        inspect.signature(run).bind(None, **options)  # so that a slip shows now, and not hours into the training
        self._tasks = [task.name for task in named_tasks([tasks] if isinstance(tasks, str) else tasks)]
        self._out, self._name, self._tokenizer, self._options = out, name, tokenizer, options
        self._every = None if every is None else positive("every", every)
        self._steps: set[int] = set()
        self.results = Results([])

    def _loaded(self, model: Any, processing_class: Any = None, **_: Any) -> Model:
        return load_model(model, tokenizer=processing_class if self._tokenizer is None else self._tokenizer)

    def _run(self, args: Any, state: Any, **kwargs: Any) -> None:
        if state.global_step in self._steps or not state.is_world_process_zero:
            return
        self._steps.add(state.global_step)
        name, model = self._name or public_name(str(Path(args.output_dir).absolute())), self._loaded(**kwargs)
        try:
            found = run(model, self._tasks, out=self._out, name=name, step=state.global_step, **self._options)
        except RunError as error:
            found = error.results
        self.results = Results([*self.results.runs, *found.runs])

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        """What would stop the training at the first evaluation stops it now."""
        if args.fsdp or args.deepspeed:
            raise PsylingError("the callback needs the whole model in one process: run psyling on the checkpoints")
        self._loaded(**kwargs)
        for task in named_tasks(self._tasks):
            task_rows(task)
        if self._every:
            self._run(args, state, **kwargs)

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step >= state.max_steps or (self._every and state.global_step % self._every == 0):
            self._run(args, state, **kwargs)

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if not self._every:
            self._run(args, state, **kwargs)

    on_evaluate = on_save
