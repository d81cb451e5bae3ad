"""`psyling shortcuts`"""

from datasets_builder.build import build_rows
from datasets_builder.catalog import task_record
from harness_ext.commands.tables import print_table
from harness_ext.deletion.metrics import summarise
from harness_ext.deletion.scoring import DeletionTest
from harness_ext.deletion.shortcuts import score_shortcuts

METRICS = ("constituent_rate", "structure_gain", "analogy_gain")


def show_shortcuts(task: str) -> None:
    tests = [DeletionTest(row) for row in build_rows(task_record(task))]
    scores = {rule: summarise(records) for rule, records in score_shortcuts(tests).items()}
    print_table(["rule", *METRICS], ([rule, *(score[m] for m in METRICS)] for rule, score in scores.items()))
    print(f"\nchance_rate {next(iter(scores.values()))['chance_rate']}. Each ± is a standard error.")
