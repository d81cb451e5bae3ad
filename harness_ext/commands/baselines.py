"""`psyling baselines`"""

from datasets_builder.catalog import TaskRecord, task_record
from datasets_builder.deletion.released import RESPONSES, SOURCE
from datasets_builder.sources import load_source
from harness_ext.commands.tables import print_table
from harness_ext.deletion.recorded import from_tables
from harness_ext.deletion.scorers import scorer_for
from harness_ext.deletion.tree_metrics import BASELINES
from harness_ext.estimates import Measure


def reference_rows(task: TaskRecord) -> dict[str, dict[str, Measure]]:
    """The shortcuts, and the people and the model whose answers the authors released."""
    scorer = scorer_for(task)
    rows = {rule: scorer.measures(records) for rule, records in scorer.shortcuts.items()}
    for who, folder in RESPONSES.get((task.sentences, task.language), {}).items():
        recorded = from_tables(task, load_source(SOURCE).fetch_folder(folder))
        rows[who] = recorded.scorer.measures(recorded.records)
    return rows


def show_baselines(name: str) -> None:
    rows = reference_rows(task_record(name))
    first = next(iter(rows.values()))
    hidden = (
        "shortcut_",
        "valid_mass",
        "nonconstituent_rate",
        *(f"{kind}_{m}" for kind in BASELINES for m in ("expl", "bal")),
    )
    of_items = [m for m in first if m.startswith(("chance_", *BASELINES)) or m.endswith("_ceiling")]
    metrics = [m for m in first if m not in of_items and not m.startswith(hidden)]
    print_table(["", *metrics], ([who, *(scores[m].estimate for m in metrics)] for who, scores in rows.items()))
    print()
    for metric in of_items:
        if not metric.startswith(hidden):
            print(metric, first[metric].estimate)
    print("Each ± is a standard error.")
