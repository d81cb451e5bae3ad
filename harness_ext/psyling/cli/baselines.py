"""`psyling baselines`"""

import re

from psyling.display.tables import print_table
from psyling.scoring.baselines import baseline_measures
from psyling_data.catalog import task_spec

_HIDDEN = re.compile(
    r"shortcut_.*|nonconstituent_rate|.*_(explained_ratio|balance)|.*_as_.*|.*_(high|middle|low)_agreement|pmi_spearman"
)
_OF_THE_ITEMS = re.compile(r"chance_rate|.*_ceiling|(random|left|right)_.*")


def show_baselines(name: str) -> None:
    rows = {who: measured.measures for who, measured in baseline_measures(task_spec(name)).items()}
    first = next(iter(rows.values()))
    shown = [metric for metric in first if not _HIDDEN.fullmatch(metric)]
    metrics = [metric for metric in shown if not _OF_THE_ITEMS.fullmatch(metric)]
    lines = ([who, *(scores[m].estimate if m in scores else "" for m in metrics)] for who, scores in rows.items())
    print_table(["", *metrics], lines)
    print()
    for metric in filter(_OF_THE_ITEMS.fullmatch, shown):
        print(metric, first[metric].estimate)
    print("Each ± is a standard error.")
