"""`psyling list`"""

from datasets_builder.catalog import catalog
from harness_ext.commands.tables import print_table

BACKENDS = {"generation": "hf, vllm, chat APIs", "choice": "hf, vllm"}
GROUPS = ("constituency_deletion", "constituency_deletion_choice")


def show_tasks() -> None:
    print_table(
        ["task", "tier", "tests", "headline", "backends", "licence"],
        (
            [r.name, r.material.tier, r.size, r.headline or "unranked", BACKENDS[r.readout], r.material.licence]
            for r in catalog().values()
        ),
    )
    print(f"\nGroups of the built-in English and Chinese tasks: {', '.join(GROUPS)}")
