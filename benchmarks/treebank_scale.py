"""`psyling build --treebank` on 50,000 and 500,000 trees, against reading them with nltk and doing nothing more."""

import sys
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_own_process, measure_command

NLTK = """
import sys
from nltk import Tree
for text in open(sys.argv[1]):
    Tree.fromstring(text)
"""


def write_trees(path: str, size: int) -> None:
    """MASC's again and again, with other nouns each time."""
    from psyling_data.io.sources import load_source
    from psyling_data.treebank.pool import source_trees

    masc = [tree.pformat(margin=sys.maxsize) for _, tree in source_trees(load_source("masc"))]
    trees = (text.replace("(NN ", f"(NN {'x' * turn}") for turn in count() for text in masc)
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"( {text} )\n" for text in islice(trees, size))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for size in (50_000, 500_000):
            path = Path(folder, f"{size}.mrg")
            in_own_process(write_trees, str(path), size)
            seconds, memory = measure_command(
                "psyling", "build", "--treebank", path, "--lang", "en", "--out", path.with_suffix("")
            )
            peer, _ = measure_command(sys.executable, "-c", NLTK, path)
            print(f"{size:,} trees: {seconds:.1f} s, {memory:.2f} GB; nltk {peer:.1f} s ({peer / seconds:.1f}x)")
