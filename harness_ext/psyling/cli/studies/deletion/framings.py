"""`psyling framings`"""

import json
from typing import Any

from psyling.display.tables import number_text, print_table
from psyling.studies.deletion.framings import ranges, run_framings
from psyling_data.catalog import TaskSpec


def show_framings(task: TaskSpec, lm: Any, chat: bool, limit: int | None, as_json: bool) -> None:
    spread = ranges(framed := run_framings(task, lm, chat, limit))
    if as_json:
        rows = {
            name: {metric: estimate._asdict() for metric, estimate in scores.items()} | {"signature": signature}
            for name, (scores, signature) in framed.items()
        }
        print(json.dumps({"framings": rows, "range": spread}))
    else:
        table = [[name, *one.scores.values()] for name, one in framed.items()]
        print_table(["framing", *spread], [*table, ["range", *map(number_text, spread.values())]])
