"""`psyling build`"""

import re
import sys
from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from psyling.display.tables import print_table
from psyling.scoring.baselines import baselines
from psyling.studies.deletion.prompts import framing_names
from psyling_data import VERSION
from psyling_data.build import STANDARD_SEED, build_rows
from psyling_data.catalog import OWN_TREEBANK, TaskSpec, catalog, named_tasks
from psyling_data.errors import PsylingError
from psyling_data.hub.card import dataset_card
from psyling_data.hub.folder import CARD, INDEX, Index, data_path, read_index, stored_rows
from psyling_data.io.output import check_folder, write_folder
from psyling_data.studies.deletion.builder import rows_from_pool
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


def _write(out: Path, built: Mapping[TaskSpec, list[Any]], seed: int, own: bool, profile: Path | None) -> None:
    stored = {task.name: stored_rows(task, rows, seed, own, baselines(task, rows)) for task, rows in built.items()}
    code = next(iter(built)).language if profile else None
    index = Index(psyling=VERSION, profile=code, tasks={name: entry for name, (entry, _) in stored.items()})
    files = {data_path(name): content for name, (_, content) in stored.items()}
    files |= {f"{PROFILES}/{code}.yaml": profile.read_bytes()} if profile else {}
    card = dataset_card(index, {task.name: rows[0] for task, rows in built.items()})
    write_folder(out, files | {CARD: card, INDEX: index.as_bytes()}, _earlier_files(out))
    print_table(["task", "rows", "data hash"], ([name, entry.rows, entry.data] for name, entry in index.tasks.items()))
    print(f"\nRun the tasks on these rows with PSYLING_DATA={out}")


def build_tasks(names: list[str], out: Path, seed: int | None) -> None:
    everything = [task for task in catalog().values() if task.material is not OWN_TREEBANK]
    tasks = named_tasks(names) or (everything if seed is None else named_tasks(["built-in"]))
    check_folder(out, _earlier_files(out))
    seed = STANDARD_SEED if seed is None else seed
    try:
        built = {task: build_rows(task, seed) for task in tasks}
    except PsylingError as error:
        raise PsylingError(f"{error}{'' if names else ' `psyling build built-in` needs no download.'}") from None
    _write(out, built, seed, False, None)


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
    for read_and_check in (load_language, load_treebank_profile, framing_names):
        read_and_check(code)
    return code


def report_faults(treebank: Treebank) -> None:
    for fault in treebank.first_faults:
        print(f"Malformed, and skipped: {fault}", file=sys.stderr)
    if more := treebank.malformed - len(treebank.first_faults):
        print(f"{more} more are malformed.", file=sys.stderr)


def build_from_treebank(
    names: list[str], out: Path, seed: int, treebank: Treebank, code: str, profile: Path | None
) -> None:
    possible = [task for task in catalog().values() if (task.sentences, task.language) == ("treebank", code)]
    if others := [task.name for task in named_tasks(names) if task not in possible]:
        raise PsylingError(f"a treebank does not make {others[0]}; it makes {', '.join(t.name for t in possible)}")
    check_folder(out, _earlier_files(out))
    pool = own_pool(treebank, code, dropped := Counter[str]())
    report_faults(treebank)
    print(f"Read {treebank.trees} trees in {treebank.files} file(s).")
    unit = "trees or clauses" if load_treebank_profile(code).clause_boundaries else "trees"
    counts = [("malformed", treebank.malformed), *dropped.most_common()]
    print_table(["", unit], [*((f"dropped: {reason}", count) for reason, count in counts), ("kept", len(pool))])
    print()
    built, left_out, draw = {}, [], cache(partial(rows_from_pool, pool))  # twins share their rows
    for task in named_tasks(names) or possible:
        try:
            built[task] = draw(task.design, code, seed, task.demonstrations)
        except PsylingError as error:
            left_out.append(f"{task.name}: {error}")
    if not built or (names and left_out):
        raise PsylingError(f"{treebank.path}: too few sentences remain after the filters: {len(pool)}. {left_out[0]}")
    for reason in left_out:
        print(f"Left out {reason}", file=sys.stderr)
    _write(out, built, seed, True, profile)
