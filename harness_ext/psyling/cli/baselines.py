"""`psyling baselines`"""

import re

from psyling.display.tables import print_table
from psyling.scoring.baselines import baseline_measures
from psyling_data.catalog import task_spec

_HIDDEN = re.compile(
    r"shortcut_.*|nonconstituent_rate|.*_(explained_ratio|balance)|.*_as_.*|.*_(high|middle|low)_agreement|pmi_spearman"
)
_BY_CLASS = re.compile(r".*_(precision|recall|f1)_(functional|notional)")  # too many for the first table's width
_OF_THE_ITEMS = re.compile(r"chance_rate|.*_ceiling|(random|left|right)_.*")


def show_baselines(name: str) -> None:
    rows = {who: measured.measures for who, measured in baseline_measures(task_spec(name)).items()}
    first = next(iter(rows.values()))
    shown = [metric for metric in first if not _HIDDEN.fullmatch(metric)]

    def cell(who: str, metric: str) -> object:
        return rows[who][metric].estimate if metric in rows[who] else ""

    metrics = [metric for metric in shown if not (_OF_THE_ITEMS.fullmatch(metric) or _BY_CLASS.fullmatch(metric))]
    print_table(["", *metrics], ([who, *(cell(who, metric) for metric in metrics)] for who in rows))
    print()
    if by_class := list(filter(_BY_CLASS.fullmatch, shown)):
        print_table(["", *rows], ([metric, *(cell(who, metric) for who in rows)] for metric in by_class))
        print()
    for metric in filter(_OF_THE_ITEMS.fullmatch, shown):
        print(metric, first[metric].estimate)
    print("Each ± is a standard error.")
