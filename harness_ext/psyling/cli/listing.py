"""`psyling list`"""

from psyling.display.tables import print_table
from psyling_data.catalog import catalog, groups


def show_tasks() -> None:
    rows = []
    for task in catalog().values():
        backends = "hf, vllm, chat APIs" if task.readout.generates else "hf, vllm, hf-masked"
        headline = task.headline.name if task.headline else "unranked"
        rows.append([task.name, task.material.tier, task.size, headline, backends, task.material.licence])
    print_table(["task", "tier", "tests", "headline", "backends", "licence"], rows)
    print()
    print_table(["group", "tasks"], ([name, " ".join(tasks)] for name, tasks in groups().items()))
    print("\nhf-trie and vllm-trie run whatever hf and vllm run.")
