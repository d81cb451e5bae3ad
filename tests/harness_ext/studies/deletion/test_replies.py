import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

from psyling.studies.deletion.replies import read_completion, read_reply
from psyling_data.text.language import load_language
from psyling_data.text.spans import is_deletion

TEST = {
    "language": "en",
    "demonstration": "The cook washed the plates",
    "demonstration_result": "The cook washed",
    "sentence": "My aunt sold her old car yesterday",
}


def valid_answer(test, reply):
    units = load_language(test["language"]).units(test["sentence"])
    read = read_completion if test.get("prompt") == "completion" else read_reply
    answer = read(reply, test | {"units": list(units)})
    return answer if answer and is_deletion(answer, units) else None


def table():
    for path in sorted((ROOT / "tests").glob("data/*_replies.yaml")):
        for test in yaml.safe_load(path.read_bytes()):
            for case in test["replies"]:
                yield pytest.param(test | case, id=path.stem)


@pytest.mark.parametrize("case", list(table()))
def test_the_table_of_replies(case):
    expected = case["answer"] and load_language(case["language"]).units(case["answer"])
    assert valid_answer(case, case["reply"]) == expected, case["reply"]


@given(
    st.lists(st.sampled_from([*"'\"“”‘’*`_{}:.\n (", "My aunt", "sold", "say ", "<think>", "</think>", "说", "Answer"]))
)
def test_any_reply_is_read_without_error_and_what_was_thought_changes_nothing(pieces):
    reply = "".join(pieces)
    after_nothing = valid_answer(TEST, f"<think></think>{reply}")
    assert valid_answer(TEST, f"<think>He would say 'My aunt sold'.</think>{reply}") == after_nothing


def test_the_sentence_s_own_word_is_no_lead_in():
    test = TEST | {"sentence": "Our plan got a cold response from the board"}
    assert valid_answer(test, "Their plan got a cold response from the board") is None
    assert valid_answer(test, "Response: from the board") == ("from", "the", "board")


def test_an_open_quote_is_a_slip_unless_thinking_used_up_the_tokens():
    assert valid_answer(TEST, "'My aunt") == ("my", "aunt")
    assert valid_answer(TEST, "<think>Long.</think>'My aunt") is None


@pytest.mark.slow
@pytest.mark.parametrize("filler", ["'a ", "*", "say: ", "a", "_a", " ", "\n", "“", "drop the "])
def test_a_megabyte_reply_keeps_its_final_answer(filler):
    reply = filler * (1_000_000 // len(filler)) + ".\n\nFinal answer: 'My aunt sold yesterday'"
    assert valid_answer(TEST, reply) == ("my", "aunt", "sold", "yesterday")
