import pytest

from psyling_data.errors import PsylingError
from psyling_data.io.columns import column_option, read_roles, taken_text
from psyling_data.io.table import Columns

COLUMNS = Columns({"sentence": ["sentence"], "reply": ["reply", "choice", "attachment"]}, {"participant": ["subject"]})


def read(tmp_path, text, name="answers.csv", **named):
    (tmp_path / name).write_text(text)
    return read_roles(tmp_path / name, COLUMNS, named)


def test_a_role_goes_by_its_own_name_or_a_documented_heading(tmp_path):
    table = read(tmp_path, "Study 1\nParticipant,Sentence,Choice,RT\np1,Go.,verb,300\n")
    assert table.rows[0].cells == {"participant": "p1", "sentence": "Go.", "reply": "verb"}
    assert taken_text(table.taken) == "Columns: sentence=Sentence, reply=Choice, participant=Participant"
    assert table.unused == ["RT"]


def test_a_named_column_settles_a_doubt_and_has_no_other_role(tmp_path):
    text = "subject,attachment,choice\nGo.,noun,verb\n"
    with pytest.raises(PsylingError, match=r"'attachment' and 'choice' could both be .* --column reply=attachment"):
        read(tmp_path, text, sentence="subject")
    assert read(tmp_path, text, sentence="Subject", reply="choice").rows[0].cells == {
        "sentence": "Go.",
        "reply": "verb",
    }


def test_json_takes_names_too(tmp_path):
    table = read(tmp_path, '{"text": "Go.", "reply": "verb"}\n', "answers.jsonl", sentence="text")
    assert table.rows[0].cells == {"sentence": "Go.", "reply": "verb"}


@pytest.mark.parametrize(
    ("named", "message"),
    [
        ({}, r"for sentence \(sentence\); add --column sentence=HEADING; the headings are text, reply"),
        ({"sentence": "txt"}, "no column is headed 'txt'; the headings are text, reply"),
        ({"sentense": "text"}, "no role 'sentense' here; the roles are sentence, reply, participant"),
        ({"sentence": "text", "reply": "text"}, "cannot be both the sentence and the reply"),
    ],
)
def test_a_refusal_says_what_to_give(tmp_path, named, message):
    with pytest.raises(PsylingError, match=message):
        read(tmp_path, "text,reply\nGo.,verb\n", **named)


def test_the_option_can_be_pasted_into_a_shell():
    assert column_option("reply", "My $answer") == "--column 'reply=My $answer'"


def test_an_empty_heading_takes_a_role_from_the_column_that_would_have_it(tmp_path):
    text = "subject,sentence,reply\nWe,We ate.,verb\n"
    assert read(tmp_path, text, participant="").unused == ["subject"]
    with pytest.raises(PsylingError, match="the reply needs a heading"):
        read(tmp_path, text, reply="")
