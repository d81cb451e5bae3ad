"""The three trained systems, at tiny sizes on the built-in grammar's trees."""

import json
import random

import pytest
import safetensors.torch
from hypothesis import given
from hypothesis import strategies as st
from nltk import Tree
from support import psyling, refusal, rows_of
from tree_strategies import trees

from psyling.reference_models.constituent_attention import TreeTransformer
from psyling.reference_models.parsing import Bracketed, baseline_parses, split_treebank, unlabelled_f1
from psyling.reference_models.sequence_labels import Tag, decode, encode
from psyling.reference_models.training import Training
from psyling.reference_models.training_trees import training_trees
from psyling.reference_models.words import word_vectors
from psyling.results.finding import find_results
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.treebank.files import Treebank

pytestmark = pytest.mark.slow


@given(trees)
def test_a_tree_s_tags_decode_to_it(tree):
    words, phrases = Bracketed.of(tree)
    assert decode(encode(len(words), phrases)) == phrases


def test_the_tags_of_one_tree():
    tree = Tree.fromstring("(S (NP (PRP we)) (VP (VBD fed) (NP (DT the) (NNS ducks))) (. .))")
    assert encode(5, Bracketed.of(tree).phrases) == [
        ("root", "S", "NP"),
        ("1", "VP", ""),
        ("1", "NP", ""),
        ("root", "S", ""),
        ("last", "", ""),
    ]


@given(
    st.lists(
        st.builds(Tag, st.sampled_from(["root", "last", "-3", "0", "1", "4"]), st.just("X"), st.just("")), min_size=2
    )
)
def test_any_tags_decode_to_a_tree(tags):
    spans = decode(tags)
    assert (0, len(tags)) in spans
    assert not any(a < c < b < d for a, b in spans for c, d in spans)


@given(trees)
def test_the_baselines_are_binary_trees_and_the_ceiling_has_every_phrase(tree):
    gold = Bracketed.of(tree)
    length, parses = len(gold.words), {name: set(own) for name, [own] in baseline_parses([gold]).items()}
    for spans in parses.values():
        assert len(spans) == length - 1
        assert not any(a < c < b < d for a, b in spans for c, d in spans)
    assert parses["right_branching"] == {(start, length) for start in range(length - 1)}
    assert parses["left_branching"] == {(0, end) for end in range(2, length + 1)}
    assert parses["binary_ceiling"] >= {(start, end) for start, end in gold.phrases if end - start > 1}


def test_f1_ignores_punctuation_and_spans_that_every_tree_has():
    words = ["we", "fed", "the", "ducks", "."]
    assert unlabelled_f1(words, [(0, 5), (0, 1), (1, 4), (2, 4)], [(0, 4), (1, 5), (1, 3)]) == 0.5
    assert unlabelled_f1(["go", "on", "!"], [(0, 3), (0, 2)], []) is None


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """A treebank that has the deletion task's own sentences, and random vectors for its words."""
    folder, pool, draw = tmp_path_factory.mktemp("training"), grammar_pool("en", 1), random.Random(0)
    (folder / "trees.mrg").write_text("\n".join(sentence.bracketed for sentence in pool[:1200]))
    words = sorted({unit for sentence in pool for unit in sentence.units})
    (folder / "glove.txt").write_text(
        "".join(f"{w} {' '.join(f'{draw.gauss():.3f}' for _ in range(24))}\n" for w in words)
    )
    return folder


def train(files, out, system, options):
    vectors = [] if system == "tree-transformer" else ["--vectors", files / "glove.txt"]
    done = psyling("train", system, "--treebank", files / "trees.mrg", "--out", out, *vectors, *options.split())
    assert done.exit_code == 0, done.exception
    assert not any(str(files).encode() in file.read_bytes() for file in out.rglob("*.*") if file.is_file())
    return json.loads((out / "report.json").read_text())


def test_no_tested_sentence_is_trained_on(files):
    training = Training("any", Treebank(files / "trees.mrg"), "en", 0, [])
    training.test_on("constituency_deletion_np_en")
    trained, held_out = ({" ".join(tree.words).lower() for tree in part} for part in split_treebank(training))
    tested = {row["sentence"].lower() for row in rows_of("constituency_deletion_np_en")}
    assert tested & {sentence.text.lower() for sentence in grammar_pool("en", 1)[:1200]}
    assert not trained & (tested | held_out)


def test_nor_is_a_sentence_that_holds_a_test_or_a_pp_item_s_words(tmp_path):
    row = rows_of("pp_attachment")[0]
    quadruple = "{verb} some {noun1} today {preposition} one {noun2}".format_map(row)
    texts = [f"They say {row['sentence']} too", f"Ann {quadruple}", "Ann -LRB- 7 -RRB- left"]
    (tmp_path / "t").write_text("\n".join(f"(S {' '.join(f'(X {word})' for word in text.split())})" for text in texts))
    assert [tree.leaves() for tree in training_trees(Treebank(tmp_path / "t"), "en", [row])] == [
        ["Ann", "(", "7", ")", "left"]
    ]


def test_the_lstm_learns_from_more_demonstrations(files, tmp_path):
    train(
        files, tmp_path, "lstm", "--task constituency_deletion_np_en --sizes 1,300 --repeats 2 --steps 200 --hidden 32"
    )
    one, many = (result.header.scores for result in find_results([tmp_path]))
    assert many["constituent_rate"].interval[0] > one["constituent_rate"].interval[1]
    assert one["invalid_rate"].value == many["invalid_rate"].value == 0
    assert len((tmp_path / "curve.csv").read_text().splitlines()) == 5
    done = psyling(
        "train",
        "lstm",
        "--task",
        "constituency_deletion_np_en",
        "--sizes",
        9999,
        "--treebank",
        files / "trees.mrg",
        "--out",
        tmp_path / "b",
    )
    assert "lower --sizes" in refusal(done)


def test_the_parser_beats_right_branching_and_is_seeded(files, tmp_path):
    first, second = (train(files, tmp_path / name, "parser", "--epochs 6 --hidden 32 --layers 1") for name in "ab")
    assert first == second
    assert first["f1"] > first["right_branching_f1"] + 0.1
    assert (tmp_path / "a/model.safetensors").read_bytes() == (tmp_path / "b/model.safetensors").read_bytes()


def test_the_tree_transformer_trains_and_its_weights_load(files, tmp_path):
    report = train(files, tmp_path, "tree-transformer", "--epochs 3 --layers 2 --width 32")
    assert report["losses"][-1] < report["losses"][0]
    config = json.loads((tmp_path / "model.json").read_text())
    assert config["format"] == 2
    network = TreeTransformer(len(config["words"]), config["layers"], config["width"], config["heads"])
    network.load_state_dict(safetensors.torch.load_file(tmp_path / "model.safetensors"))
    assert {"garden_path_nps", "pp_attachment_generate"} <= {result.task.name for result in find_results([tmp_path])}


@pytest.mark.parametrize("text", ["a 1 0\nnull 0 2\n", "\ufeff3 2\r\nA 9 9\r\na 1 0 \r\n\r\na b 5 5\r\nNull\t0\t2\r\n"])
def test_vector_files(tmp_path, text):
    (tmp_path / "v").write_bytes(text.encode())
    vectors = word_vectors(str(tmp_path / "v"), "en", ["a", "null", "absent"])
    assert (vectors / vectors[0, 0]).tolist() == [[1, 0], [0, 2], [0, 0]]


def test_a_short_vector_is_located(tmp_path):
    (tmp_path / "v").write_text("a 1 0\nb 1\n")
    with pytest.raises(PsylingError, match="row 2"):
        word_vectors(str(tmp_path / "v"), "en", ["a", "b"])
