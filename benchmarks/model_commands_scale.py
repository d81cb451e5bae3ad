"""Time and peak memory of `tree`, `framings`, `sentences` and `train`, at a usual size and at ten times that."""

from pathlib import Path
from tempfile import TemporaryDirectory

from timing import in_own_process, show
from treebank_scale import write_trees

MODEL = "distilbert/distilgpt2"
SENTENCE = "The old man who lives upstairs painted the gate"


def write_inputs(folder: Path, times: int) -> None:
    from psyling_data.studies.pp_attachment.quadruples import ratnaparkhi

    write_trees(str(folder / "trees.mrg"), 20_000 * times)
    lines = (f"0 {' '.join(words)} {label}\n" for words, label in ratnaparkhi("training")[: 300 * times])
    (folder / "quadruples.txt").write_text("".join(lines))


def main(folder: Path, times: int) -> None:
    in_own_process(write_inputs, folder, times)
    tree = ("tree", SENTENCE, "--model", MODEL, "--out", folder / "tree.svg")
    show(f"tree, {24 * times} demonstrations", *tree, "--demonstrations", 24 * times)
    show(
        f"framings, {8 * times} tests",
        "framings",
        "constituency_deletion_en_choice",
        "--model",
        MODEL,
        "--limit",
        8 * times,
    )
    show(f"sentences, {300 * times} quadruples", "sentences", folder / "quadruples.txt", "--out", folder / "out.csv")
    for system, *short in [("lstm", "--repeats", 1), ("parser", "--epochs", 1), ("tree-transformer", "--epochs", 1)]:
        options = (*short, "--treebank", folder / "trees.mrg", "--out", folder / system)
        show(f"train {system} {short[0]} 1, {20_000 * times:,} trees", "train", system, *options)


if __name__ == "__main__":
    for scale in (1, 10):
        with TemporaryDirectory() as name:
            main(Path(name), scale)
