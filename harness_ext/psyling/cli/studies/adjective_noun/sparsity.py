"""`psyling sparsity`"""

from typing import Any

from psyling.display.tables import number_text, print_table
from psyling.studies.adjective_noun.sparsity.analysis import Sparsity


def _cell(value: Any) -> str:
    return "" if value is None else number_text(value) if isinstance(value, float) else str(value)


def show_sparsity(found: Sparsity) -> None:
    if found.repeated_sentences:
        print(f"Left out {found.repeated_sentences:,} sentence(s) that repeat an earlier one's ID and words.")
    size = f"{len(found.grid.adjectives)} x {len(found.grid.nouns)}"
    tables = {"Table 1: all words": found.vocabulary, f"Table 2: the most frequent {size}, in bits": found.information}
    for title, (header, rows) in tables.items():
        print(f"\n{title}")
        print_table(header, (list(map(_cell, row)) for row in rows))
    print(f"\nIndependent pairs give I = {found.bias:.3f} at this corpus's size.", end=" ")
    print(f"The corpus exceeds that by {found.excess:z.3f}.")
