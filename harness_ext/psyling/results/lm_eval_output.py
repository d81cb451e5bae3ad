"""Reads what plain `lm_eval --output_path` wrote."""

import json
import math
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from psyling.results.model_info import (
    ModelInfo,
    is_named_as_tuned,
    model_kind,
    public_name,
    public_revision,
    public_versions,
    shareable,
)
from psyling.results.result import Header, Result, Score, make_result, normal_score
from psyling.results.samples import TIME, stored_answers
from psyling.scoring.outcomes import OUTCOME_METRICS
from psyling.scoring.signature import Signature
from psyling_data.errors import PsylingError
from psyling_data.io.table import read_text


def is_results_file(path: Path) -> bool:
    return bool(re.fullmatch(rf"(results.*|.*_{TIME}.*)\.json", path.name))


def samples_of(path: Path) -> dict[str, Path]:
    """The samples that were written with a results file, by task."""
    time = re.search(TIME, path.stem)
    files = path.parent.glob(f"samples_*_{time[0]}.jsonl") if time else ()
    return {file.stem.removeprefix("samples_").rpartition("_")[0]: file for file in files}


def _options(stored: Mapping[str, Any], name: str) -> dict[str, Any]:
    given = stored["config"].get(name) or {}
    return (
        dict(part.strip().partition("=")[::2] for part in given.split(",")) if isinstance(given, str) else dict(given)
    )


def _origin(stored: Mapping[str, Any]) -> str:
    named = map(_options(stored, "model_args").get, ("peft", "lora_local_path", "delta", "pretrained", "model"))
    return str(next(filter(None, [*named, stored.get("model_name"), stored["config"]["model"]]))).rstrip("/")


def _model(stored: Mapping[str, Any], signatures: list[Signature]) -> ModelInfo:
    config, arguments, name = stored["config"], _options(stored, "model_args"), public_name(_origin(stored))
    backend = public_name(str(stored.get("model_source") or config["model"]))
    return ModelInfo(
        name=name,
        revision=public_revision(arguments),
        sha=config.get("model_sha") or None,
        kind=model_kind(
            is_local=any(signature.precision != "unknown" for signature in signatures),
            is_masked=any(signature.readout.masking for signature in signatures),
            is_seq2seq=any(signature.start == "backend" for signature in signatures),
            is_tuned=is_named_as_tuned(name) or any(signature.is_chat for signature in signatures),
        ),
        parameters=max(config.get("model_num_parameters") or 0, 0) or None,
        backend=backend,
        arguments=shareable(arguments, _options(stored, "gen_kwargs")),
    )


def _is_nan(value: object) -> bool:
    return isinstance(value, float) and math.isnan(value)


def stored_scores(stored: Mapping[str, Any]) -> dict[str, Score]:
    """From one task's entry in lm-eval's results."""
    found = {
        key.removesuffix(",none"): None if value == "N/A" or _is_nan(value) else value
        for key, value in stored.items()
        if "," in key
    }
    return {m: normal_score(value, found.get(f"{m}_stderr")) for m, value in found.items() if not m.endswith("_stderr")}


def _header(stored: Mapping[str, Any], model: ModelInfo, signature: Signature) -> Header | None:
    """None where too many replies were missing for a score."""
    scores, metadata = stored["results"][signature.task], stored["configs"][signature.task]["metadata"]
    if all(_is_nan(scores[f"{metric},none"]) for metric in stored_scores(scores).keys() - OUTCOME_METRICS.keys()):
        return None
    served = {"server": metadata.get("server"), "served_as": public_versions(metadata.get("served_as", []))}
    return Header(model=ModelInfo(**dict(model) | served), signature=signature, scores=stored_scores(scores))


def read_lm_eval_output(path: Path) -> Iterator[Result]:
    """Our tasks only. Where there are samples, the scores come from them."""
    try:
        stored = json.loads(read_text(path))
        texts = [(config.get("metadata") or {}).get("signature") for config in stored["configs"].values()]
        signatures = [signature for text in texts if (signature := Signature.parse(str(text)))]
        headers = {s.task: _header(stored, _model(stored, signatures), s) for s in signatures}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise PsylingError(f"{path}: damaged, or not lm-eval's results") from None
    samples = samples_of(path)
    for task, header in headers.items():
        if not header:
            print(f"Left out: {task} in {path} has no score, since replies were cut off or failed.", file=sys.stderr)
            continue
        result = Result(path, header, None)
        if file := samples.get(task):
            signature, scorer, answers = stored_answers(result.task, file)
            if signature != header.signature:
                raise PsylingError(f"{file}: these are not the samples of {path.name}")
            result = make_result(path, scorer, answers, model=header.model, signature=signature)
        yield replace(result, origin=_origin(stored))
