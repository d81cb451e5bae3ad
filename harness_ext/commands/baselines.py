"""`psyling baselines`"""

import re

from datasets_builder.catalog import task_record
from harness_ext.references import reference_rows
from harness_ext.tables import print_table

_HIDDEN = re.compile(
    r"shortcut_.*|nonconstituent_rate|.*_(explained_ratio|balance)|.*_as_.*|.*_(high|middle|low)_agreement|pmi_spearman"
)
_OF_THE_ITEMS = re.compile(r"chance_rate|.*_ceiling|(random|left|right)_.*")


def show_baselines(name: str) -> None:
    rows = reference_rows(task_record(name))
    first = next(iter(rows.values()))
    shown = [metric for metric in first if not _HIDDEN.fullmatch(metric)]
    metrics = [metric for metric in shown if not _OF_THE_ITEMS.fullmatch(metric)]
    print_table(["", *metrics], ([who, *(scores[m].estimate for m in metrics)] for who, scores in rows.items()))
    print()
    for metric in filter(_OF_THE_ITEMS.fullmatch, shown):
        print(metric, first[metric].estimate)
    print("Each ± is a standard error.")
