"""`psyling baselines`"""

import re
from dataclasses import replace

from datasets_builder.catalog import TaskRecord, task_record
from datasets_builder.deletion.released import RESPONSES, SOURCE
from datasets_builder.errors import PsylingError
from datasets_builder.sources import load_source
from harness_ext.commands.tables import print_table
from harness_ext.deletion.recorded import from_tables
from harness_ext.estimates import Measure
from harness_ext.scorers import scorer_for

_HIDDEN = re.compile(
    r"shortcut_.*|nonconstituent_rate|.*_(explained_ratio|balance)|.*_as_.*|.*_(high|middle|low)_agreement|pmi_spearman"
)
_OF_THE_ITEMS = re.compile(r"chance_rate|.*_ceiling|(random|left|right)_.*")


def reference_rows(task: TaskRecord) -> dict[str, dict[str, Measure]]:
    """The shortcuts, and the people and the model whose answers the authors released."""
    scorer = scorer_for(replace(task, readout="generation"))
    rows = {rule: scorer.measures(records) for rule, records in scorer.shortcuts.items()}
    for who, folder in RESPONSES.get((task.sentences, task.language), {}).items():
        recorded = from_tables(task, load_source(SOURCE).fetch_folder(folder))
        rows[who] = recorded.scorer.measures(recorded.records)
    return rows


def show_baselines(name: str) -> None:
    rows = reference_rows(task_record(name))
    if not rows:
        raise PsylingError(f"{name} has no baseline but chance, which depends on the model and is in its table")
    first = next(iter(rows.values()))
    shown = [metric for metric in first if not _HIDDEN.fullmatch(metric)]
    metrics = [metric for metric in shown if not _OF_THE_ITEMS.fullmatch(metric)]
    print_table(["", *metrics], ([who, *(scores[m].estimate for m in metrics)] for who, scores in rows.items()))
    print()
    for metric in filter(_OF_THE_ITEMS.fullmatch, shown):
        print(metric, first[metric].estimate)
    print("Each ± is a standard error.")
