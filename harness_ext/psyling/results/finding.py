"""Gathers the results under the paths that a user names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from psyling.results.lm_eval_output import is_results_file, read_lm_eval_output, samples_of
from psyling.results.result import SUFFIX, Result, read_result
from psyling.results.samples import TIME
from psyling_data.catalog import catalog
from psyling_data.errors import PsylingError

_OTHER_WEIGHTS = ("quantization", "load_in_4bit", "load_in_8bit")


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise PsylingError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    inside = sorted(path.rglob("[!.]*"))
    # A copy such as "x.psyling (1).parquet" is found too, and then named as a duplicate.
    found = [file for file in inside if is_results_file(file) or re.search(r"\.psyling.*\.parquet$", file.name)]
    claimed = {samples for file in found if is_results_file(file) for samples in samples_of(file).values()}
    for file in inside:
        if (
            (named := re.fullmatch(rf"samples_(.*)_{TIME}\.jsonl", file.name))
            and named[1] in catalog()
            and file not in claimed
        ):
            raise PsylingError(f"{file}: its results file is missing, and only that names the model")
    return found


def _results(paths: Sequence[Path]) -> Iterator[Result]:
    for file in {file.resolve(): file for path in paths for file in _files(path)}.values():
        if file.suffix not in (".json", Path(SUFFIX).suffix):
            raise PsylingError(f"{file}: name a folder of results, lm-eval's results_*.json, or a {SUFFIX} file")
        for result in read_lm_eval_output(file) if file.suffix == ".json" else [read_result(file)]:
            if result.header.signature.task not in catalog():
                raise PsylingError(f"{file}: no task '{result.header.signature.task}'; set PSYLING_DATA as for the run")
            yield result


def _run_of(result: Result) -> object:
    """A changed chat template makes no other run."""
    signature = result.compared_signature
    return result.header.model.label, replace(signature, chat=str(signature.is_chat))


def _settings(result: Result) -> frozenset[tuple[str, str]]:
    return frozenset((name, value) for name, value in result.header.model.settings.items() if value != "False")


def find_results(paths: Sequence[Path]) -> list[Result]:
    seen: dict[object, Result] = {}
    weights: dict[tuple[str, str], tuple[str, Path]] = {}
    for result in _results(paths):
        model, signature = result.header.model, result.header.signature
        key = _run_of(result), _settings(result)
        for kind, mark in [("commit", model.sha), ("path", result.origin)]:
            if mark and (known := weights.setdefault((model.label, kind), (mark, result.path)))[0] != mark:
                raise PsylingError(
                    f"{known[1]} and {result.path} are of different weights, both named {model.label}: "
                    "rename one with `psyling collect --name`"
                )
        if (first := seen.setdefault(key, result)) is not result:
            raise PsylingError(
                f"{first.path} and {result.path} both hold {signature.task} for {model.label}: remove one"
            )
    if not seen:
        raise PsylingError(f"{', '.join(map(str, paths))}: no results of psyling's tasks")
    return list(seen.values())


def _suffixes(own: Sequence[Result]) -> Iterator[str]:
    """What tells one model's runs apart: their precision, thinking, and any setting in which two of one task differ."""
    telling = {
        name
        for a, b in combinations(own, 2)
        for name, _ in _settings(a) ^ _settings(b)
        if name in _OTHER_WEIGHTS or _run_of(a) == _run_of(b)
    }
    has_precisions = len({result.header.signature.precision for result in own}) > 1
    for result in own:
        parts = [result.header.signature.precision] if has_precisions else []
        for name, value in sorted(_settings(result)):
            if (name, value) == ("enable_thinking", "True"):
                parts.append("thinking")
            elif name in telling:
                parts.append(f"{name}={value}")
        yield "".join(f" ({part})" for part in parts)


def by_model(results: Sequence[Result]) -> dict[str, list[Result]]:
    by_label, grouped = defaultdict(list), defaultdict(list)
    for result in results:
        by_label[result.header.model.label].append(result)
    for label, own in by_label.items():
        for result, suffix in zip(own, _suffixes(own), strict=True):
            grouped[label + suffix].append(result)
    order = {name: position for position, name in enumerate(catalog())}
    return {
        label: sorted(grouped[label], key=lambda r: order[r.task.name]) for label in sorted(grouped, key=natural_order)
    }


def natural_order(text: object) -> list[str]:
    """Step 9 before step 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(text))]
