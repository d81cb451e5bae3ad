"""The options of `psyling train`."""

from pathlib import Path
from typing import Annotated

import typer

from psyling.cli.options import Encoding, Treebank
from psyling_data.catalog import task_spec
from psyling_data.errors import PsylingError

app = typer.Typer(
    help="Train one of the papers' reference systems, by default on MASC, and score it.", no_args_is_help=True
)

Out = Annotated[Path, typer.Option(help="A new folder for the weights, the report and the results.")]
Language = Annotated[str, typer.Option(help="The treebank's language.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32)]
Vectors = Annotated[str | None, typer.Option(help="A GloVe-format file, a Hub model, or none. By default BERT's.")]
Layers = Annotated[int, typer.Option(min=1, max=48)]
Hidden = Annotated[int, typer.Option(min=1, max=4096, help="Units in each direction.")]
Epochs = Annotated[int, typer.Option(min=1)]


@app.command()
def lstm(
    context: typer.Context,
    out: Out,
    task: Annotated[str | None, typer.Option(help="By default constituency_deletion_treebank_np_LANG.")] = None,
    sizes: Annotated[str, typer.Option(help="The numbers of demonstrations.")] = "1,2,5,10,20,50,100,200,700",
    repeats: Annotated[int, typer.Option(min=1)] = 10,
    steps: Annotated[int, typer.Option(min=1)] = 500,
    hidden: Hidden = 64,
    vectors: Vectors = None,
    treebank: Treebank = None,
    lang: Language = "en",
    encoding: Encoding = "utf-8",
    seed: Seed = 0,
) -> None:
    """The deletion paper's naive LSTM, and its learning curve."""
    record = task_spec(task or f"constituency_deletion_treebank_np_{lang}")
    if not all(size.strip().isdecimal() and int(size) for size in sizes.split(",")):
        raise PsylingError("--sizes must be whole numbers above 0, with commas between them")
    from psyling.cli.train import training_run
    from psyling.reference_models.naive_lstm import train_lstm

    with training_run("naive LSTM", context) as training:
        train_lstm(training, record, sorted(set(map(int, sizes.split(",")))), repeats, steps, hidden, vectors)


@app.command()
def tree_transformer(
    context: typer.Context,
    out: Out,
    layers: Layers = 4,
    width: Annotated[int, typer.Option(min=2, max=4096)] = 64,
    heads: Annotated[int, typer.Option(min=1)] = 4,
    epochs: Epochs = 20,
    treebank: Treebank = None,
    lang: Language = "en",
    encoding: Encoding = "utf-8",
    seed: Seed = 0,
) -> None:
    """Wang et al.'s Tree Transformer: induced trees, PP attachment and garden paths."""
    from psyling.cli.train import training_run
    from psyling.reference_models.tree_transformer import train_tree_transformer

    with training_run("Tree Transformer", context) as training:
        train_tree_transformer(training, layers, width, heads, epochs)


@app.command()
def parser(
    context: typer.Context,
    out: Out,
    layers: Layers = 2,
    hidden: Hidden = 160,
    epochs: Epochs = 15,
    vectors: Vectors = None,
    treebank: Treebank = None,
    lang: Language = "en",
    encoding: Encoding = "utf-8",
    seed: Seed = 0,
) -> None:
    """Gómez-Rodríguez and Vilares's BiLSTM parser: F1 and PP attachment."""
    from psyling.cli.train import training_run
    from psyling.reference_models.bilstm_parser import train_bilstm_parser

    with training_run("BiLSTM parser", context) as training:
        train_bilstm_parser(training, layers, hidden, epochs, vectors)
