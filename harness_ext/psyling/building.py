"""Writes tasks' rows as a data set."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from psyling.scoring.baselines import baselines
from psyling.scoring.recipes import recipes
from psyling.scoring.study import study_of
from psyling_data import VERSION
from psyling_data.build import STANDARD_SEED, build_rows
from psyling_data.catalog import OWN_TREEBANK, TaskSpec, catalog, named_tasks
from psyling_data.errors import PsylingError
from psyling_data.hub.card import dataset_card
from psyling_data.hub.folder import CARD, INDEX, Index, data_path, read_index, stored_rows
from psyling_data.io.output import check_folder, write_folder
from psyling_data.text.language import load_language
from psyling_data.text.language_files import PROFILES, built_in_languages, profiles_being_built
from psyling_data.treebank.files import Treebank
from psyling_data.treebank.own import own_pool
from psyling_data.treebank.pool import load_treebank_profile


def _earlier_files(out: Path) -> list[str]:
    if not (out / INDEX).exists():
        return []
    index = read_index(out / INDEX, out)
    profiles = [f"{PROFILES}/{index.profile}.yaml"] if index.profile else []
    return [INDEX, CARD, *map(data_path, index.tasks), *profiles]


def _write(out: Path, built: Mapping[TaskSpec, list[Any]], seed: int, own: bool, profile: Path | None) -> Index:
    stored = {task.name: stored_rows(task, rows, seed, own, baselines(task, rows)) for task, rows in built.items()}
    code = next(iter(built)).language if profile else None
    entries = {name: entry for name, (entry, _) in stored.items()}
    index = Index(psyling=VERSION, profile=code, tasks=entries, recipes=dict(recipes(built)))
    files = {data_path(name): content for name, (_, content) in stored.items()}
    files |= {f"{PROFILES}/{code}.yaml": profile.read_bytes()} if profile else {}
    card = dataset_card(index, {task.name: rows[0] for task, rows in built.items()})
    write_folder(out, files | {CARD: card, INDEX: index.as_bytes()}, _earlier_files(out))
    return index


def build_tasks(names: list[str], out: Path, seed: int | None) -> Index:
    everything = [task for task in catalog().values() if task.material is not OWN_TREEBANK]
    tasks = named_tasks(names) or (everything if seed is None else named_tasks(["built-in"]))
    check_folder(out, _earlier_files(out))
    seed = STANDARD_SEED if seed is None else seed
    try:
        built = {task: build_rows(task, seed) for task in tasks}
    except PsylingError as error:
        raise PsylingError(f"{error}{'' if names else ' `psyling build built-in` needs no download.'}") from None
    return _write(out, built, seed, False, None)


def use_language(code: str | None, profile: Path | None) -> str:
    if not code or not re.fullmatch("[a-z]{2,3}", code):
        raise PsylingError("--lang must name the treebank's language with two or three small letters, such as en")
    if profile and code in built_in_languages():
        raise PsylingError(f"'{code}' has a built-in profile; give yours another code")
    if not profile and code not in built_in_languages():
        raise PsylingError(f"'{code}' needs a --profile; {' and '.join(built_in_languages())} have one built in")
    if profile:
        profiles_being_built[code] = profile
        catalog.cache_clear()
    load_language(code)
    load_treebank_profile(code)
    for task in _from_treebanks(code):
        study_of(task).check_language(code)
    return code


def _from_treebanks(code: str) -> list[TaskSpec]:
    return [task for task in catalog().values() if (task.sentences, task.language) == ("treebank", code)]


class TreebankBuild:
    """Reads the trees when it is made, so that what was dropped can be shown even if too little remains."""

    def __init__(self, names: list[str], out: Path, treebank: Treebank, code: str) -> None:
        possible, self.named = _from_treebanks(code), named_tasks(names)
        if others := [task.name for task in self.named if task not in possible]:
            raise PsylingError(f"a treebank does not make {others[0]}; it makes {', '.join(t.name for t in possible)}")
        check_folder(out, _earlier_files(out))
        self.tasks, self.out, self.treebank, self.dropped = self.named or possible, out, treebank, Counter[str]()
        self.pool = own_pool(treebank, code, self.dropped)

    def write(self, seed: int, profile: Path | None) -> tuple[Index, list[str]]:
        """With the tasks that the sentences did not suffice for, and why."""
        built, left_out = {}, []
        for _, tasks in groupby(self.tasks, lambda task: task.study):
            own = list(tasks)
            from_treebank = study_of(own[0]).from_treebank
            assert from_treebank
            draw = from_treebank(self.pool, seed)
            for task in own:
                try:
                    built[task] = draw(task)
                except PsylingError as error:
                    left_out.append(f"{task.name}: {error}")
        if not built or (self.named and left_out):
            raise PsylingError(
                f"{self.treebank.path}: too few sentences remain after the filters: {len(self.pool)}. {left_out[0]}"
            )
        return _write(self.out, built, seed, True, profile), left_out
