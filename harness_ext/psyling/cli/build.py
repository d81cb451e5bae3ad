"""`psyling build`"""

import sys
from pathlib import Path

from psyling.building import TreebankBuild
from psyling.display.tables import print_table
from psyling_data.hub.folder import Index
from psyling_data.treebank.files import MALFORMED_SHOWN, Treebank
from psyling_data.treebank.pool import load_treebank_profile


def show_built(index: Index, out: Path) -> None:
    print_table(["task", "rows", "data hash"], ([name, entry.rows, entry.data] for name, entry in index.tasks.items()))
    print(f"\nRun the tasks on these rows with PSYLING_DATA={out}")


def report_faults(treebank: Treebank) -> None:
    for fault in treebank.first_faults:
        print(f"Malformed, and skipped: {fault}", file=sys.stderr)
    if more := treebank.malformed - len(treebank.first_faults):
        print(f"{more} more are malformed.", file=sys.stderr)
    for name in treebank.passed_over[:MALFORMED_SHOWN]:
        print(f"No trees were read from {name}", file=sys.stderr)
    if more := len(treebank.passed_over[MALFORMED_SHOWN:]):
        print(f"Nor from {more} more files.", file=sys.stderr)


def build_from_treebank(
    names: list[str], out: Path, seed: int, treebank: Treebank, code: str, profile: Path | None
) -> None:
    build = TreebankBuild(names, out, treebank, code)
    report_faults(treebank)
    print(f"Read {treebank.trees} trees in {treebank.files} file(s).")
    unit = "trees or clauses" if load_treebank_profile(code).clause_boundaries else "trees"
    counts = [("malformed", treebank.malformed), *build.dropped.most_common()]
    print_table(["", unit], [*((f"dropped: {reason}", count) for reason, count in counts), ("kept", len(build.pool))])
    print()
    index, left_out = build.write(seed, profile)
    for reason in left_out:
        print(f"Left out {reason}", file=sys.stderr)
    show_built(index, out)
