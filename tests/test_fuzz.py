"""Whatever our parsers are given, they answer or refuse in one line. Faults while writing lose nothing."""

import resource
import subprocess
import sys
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree
from support import psyling, read_trees, rows_of

from psyling.studies.adjective_noun.replies import read_rating
from psyling.studies.deletion.replies import read_completion, read_reply
from psyling.studies.garden_path.replies import read_yes_or_no
from psyling.studies.pp_attachment.replies import read_label
from psyling.surprisals.formulas import Formula
from psyling_data.errors import PsylingError
from psyling_data.grammar.template import parse_template
from psyling_data.io.table import Columns, read_table
from psyling_data.treebank.reader import count_words

many = settings(max_examples=400)


def made_of(*pieces, most=25):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


def check_reply(reply):
    for row in (rows_of(f"constituency_deletion_{code}")[0] for code in ("en", "zh")):
        for answer in (read_reply(reply, row), read_completion(reply, row)):
            assert all(unit in unicodedata.normalize("NFKC", reply.casefold()) for unit in set(answer or ()))
    assert read_label(reply, "A cat sat.") in ("N", "V", None)
    assert read_yes_or_no(reply, "Did a cat sit?") in ("Yes", "No", None)
    assert 1 <= (read_rating(reply, "red sky") or 1) <= 7


@pytest.mark.slow
@many
@given(
    made_of(
        *"'\"“”*:.\n 7",
        " my roommate ",
        "waited",
        "would say",
        "<think>",
        "</think>",
        "noun",
        "Sentence:",
        "Attachment:",
        "Rating:",
        "会说",
    )
)
def test_replies(reply):
    check_reply(reply)


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", ["'", " ", "\n", "*", "a", "9", "my roommate ", "he would say '", "Sentence: ", "not ", "他", "<think>"]
)
def test_a_megabyte_reply(piece):
    check_reply(piece * (1_000_000 // len(piece)))


def is_tagged(tree):
    return (
        len(tree) > 0
        and (len(tree) == 1 or not any(isinstance(child, str) for child in tree))
        and all(is_tagged(child) for child in tree if isinstance(child, Tree))
    )


@settings(max_examples=1500)
@given(
    st.lists(st.sampled_from(["(", ")", ")", "(S ", "(NN a)", "(NN a)", " b ", "\n "]), max_size=9).map(
        lambda parts: "(" + "".join(parts) + ")"
    )
)
def test_the_quick_check_of_a_tree_agrees_with_nltk(text):
    expected = None
    with suppress(ValueError):
        expected = len(tree.leaves()) if is_tagged(tree := Tree.fromstring(text)) else None
    found = count_words(text)
    assert (found if isinstance(found, int) else None) == expected


@many
@given(made_of("(", ")", "(S ", "(NN a)", "\n", "<S>", ">", "\\", "\t", "-", "="))
def test_treebank_text(text):
    assert all(is_tagged(tree) for tree in read_trees(text) if isinstance(tree, Tree))


@many
@given(made_of(*"()[]<>=&|+- 1.", "(1;%a%)", "(*;%b%)", "%", ";", most=9))
def test_formulas(text):
    with suppress(PsylingError):
        formula = Formula(text)
        assert not formula.is_prediction or formula.evaluate(lambda reference: 2.0) in (0, 1)


@many
@given(made_of(*"()<>$=|!* ", "(NP ", "(DT the)", "<noun>", "<np is=$o>", "<$a=b>", "2x ", most=9))
def test_grammar_templates(text):
    with suppress(ValueError):  # which the grammar's reader reports with the rule
        template = parse_template(text)
        assert template.weight > 0
        assert all(leaf in template.slots or isinstance(leaf, str) for leaf in template.nodes.leaves())


@pytest.mark.parametrize("parse", [Formula, parse_template])
def test_deep_nesting_is_refused(parse):
    with pytest.raises((PsylingError, ValueError)):
        parse("(" * 10_000 + "1" + ")" * 10_000)


@many
@given(st.sampled_from([".csv", ".json", ".xlsx"]), made_of(*',;\t"\n\r{}[]:\0', "a,b\n", '"a"', "x", "1e999"))
def test_tables(tmp_path_factory, suffix, text):
    (path := tmp_path_factory.getbasetemp() / f"fuzzed{suffix}").write_bytes(text.encode())
    with suppress(PsylingError):
        assert all(isinstance(row.cells["a"], str) for row in read_table(path, Columns({"a": ["a"]})))


@pytest.mark.slow
@pytest.mark.parametrize("kills", [False, True])
def test_a_full_disk_or_a_kill_in_mid_write_leaves_the_earlier_files(tmp_path, kills):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    psyling("build", "garden_path_nps", "--out", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    code = f"import signal; signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if kills else 'SIG_IGN'})"
    code += "; from psyling.cli.app import main; main()"
    done = subprocess.run(
        [sys.executable, "-Bc", code, "build", "pp_attachment", "--out", tmp_path],
        preexec_fn=limit_file_size,
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert done.stderr == ("" if kills else f"psyling: {tmp_path}: File too large\n")
    assert all(path.read_bytes() == content for path, content in before.items())
    assert psyling("build", "pp_attachment", "--out", tmp_path).exit_code == 0
