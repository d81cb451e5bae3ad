"""`psyling framings`"""

import json

from psyling.display.tables import number_text, print_table
from psyling.studies.framings import Framed, ranges


def show_spread(framed: dict[str, Framed], as_json: bool) -> None:
    spread = ranges(framed)
    if as_json:
        rows = {
            name: {metric: estimate._asdict() for metric, estimate in scores.items()} | {"signature": signature}
            for name, (scores, signature) in framed.items()
        }
        print(json.dumps({"framings": rows, "range": spread}))
    else:
        table = [[name, *one.scores.values()] for name, one in framed.items()]
        print_table(["framing", *spread], [*table, ["range", *map(number_text, spread.values())]])
