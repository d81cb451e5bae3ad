"""Which text each kind of file gives the model, and what is refused. No model is needed."""

import json
import re
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from psyling.surprisals.alignment import align, sentence_text
from psyling.surprisals.reading import read_stimuli
from psyling.surprisals.sheet import ROLES, Naming, names_in
from psyling_data.errors import PsylingError
from psyling_data.io.sources import load_source

WORDS = "item,position,word,rt\n"
LONG = "item,condition,region,text\n"


@pytest.fixture
def read(tmp_path):
    def from_text(text, name="a.csv", regions=(), conditions=(), count_from=None, **columns):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_stimuli(tmp_path / name, Naming(columns, names_in(regions), names_in(conditions), count_from))

    return from_text


def texts(stimuli):
    return [sentence_text(sentence) for sentence in stimuli.sentences]


def design(headings, *rows):
    """Two conditions for each item."""
    lines = [f"{number // 2 + 1},{'ab'[number % 2]},{row}" for number, row in enumerate(rows)]
    return "\n".join([f"item,condition,{headings}", *lines])


@pytest.mark.parametrize(
    ("headings", "rows"),
    [
        ("x,y,z", ["When,Ann,left.", "When,Bob,left."]),
        ("x,y,z", ["Yesterday,Ann left,early", "Yesterday,Bob left,early"]),
        ("x,y,z", ["Ann,met,Bob.", "Ann,hit,Bob."]),
        ("x,y,z", ["the dog,Ann fed,slept", "the dog,Bob fed,slept"]),
        ("x,y,z", ["Ann told,Bob,a joke", "Ann told,Sue,a joke"]),
        ("x,y,z", ["A,dog,slept.", "No,dog,slept."]),
        ("x,y,z", ["Ann saw Dr.,Lee,today", "Ann saw Mr.,Lee,today"]),
        ("x,y,z", ["Ann baked a cake.,She,ate it.", "Ann found a rock.,She,ate it."]),
        ("x,y,z", ["The key,is,.", "The key,are,."]),
        ("x,y,z", ["小猫,睡着,了。", "小狗,睡着,了。"]),
        ("start,word,end", ["He typed,it,twice", "He said,it,twice"]),
        ("start,target,end", ["He typed,it,twice", "He said,it,twice"]),
        ("start,context,end", ["He typed,it,twice", "He said,it,twice"]),
    ],
)
def test_unnamed_columns_that_make_a_sentence_need_no_option(read, headings, rows):
    stimuli = read(design(headings, *rows))
    assert (stimuli.regions, stimuli.passed) == (headings.split(","), {})


@pytest.mark.parametrize(
    ("headings", "rows"),
    [
        ("f,x,y", ["yes,The key,is rusty.", "no,The key,are rusty."]),
        ("f,x,y", ["animate,Ann,slept", "inanimate,Paris,slept"] * 2),
        ("f,x,y", ["High,The key,is rusty", "Low,The key,are rusty"]),
        ("f,x,y", ["A,the key,is rusty", "B,the key,are rusty"]),
        ("x,f,y", ["The key,TRUE,is rusty.", "The key,FALSE,are rusty."]),
        ("x,f,y", ["The key,-0.5,is rusty.", "The key,NA,are rusty."]),
        ("x,y,f", ["The key,is rusty,412", "The key,are rusty,530"]),
        ("x,y,f", ["The key,is rusty,np_z", "The key,are rusty,np_s"]),
        ("x,y,f", ["The key,is rusty.,odd one", "The key,are rusty.,"]),
        ("x,y,f", ["The key,is rusty.,Is it old?", "The key,are rusty.,Is it old?"]),
        ("f,x,y", ["The key is rusty.,The key,is rusty.", "The key are rusty.,The key,are rusty."]),
        ("x,,y", ["The key,to it,is rusty.", "The key,to it,are rusty."]),
        ("x,y,plausibility", ["The key,is rusty,high", "The key,is angry,low"]),
    ],
)
def test_a_column_that_is_no_part_of_the_sentence_is_refused_with_the_option_that_passes_it(read, headings, rows):
    with pytest.raises(PsylingError, match="part of the sentence") as error:
        read(design(headings, *rows))
    regions = shlex.split(str(error.value).partition("--regions")[2])[0]
    if ",," not in headings:
        assert regions == "x,y"
    assert len(read(design(headings, *rows), regions="x,y").passed) == 1


@pytest.mark.parametrize(
    "row",
    [
        "The hen that was fed sang.,The hen fed sang.",
        "the hen that we fed sang,the hen we fed sang",
        "猫睡了。,狗叫了。",
    ],
)
def test_two_sentences_in_a_row_are_two_conditions_only_when_named(read, row):
    table = f"item,condition,clear,tricky\n1,a,{row}"
    with pytest.raises(PsylingError, match="add --conditions clear,tricky; to join them, add --regions clear,tricky"):
        read(table)
    stimuli = read(table, conditions="clear,tricky")
    assert (stimuli.conditions, texts(stimuli)) == (["clear", "tricky"], row.split(","))


def test_conditions_may_differ_only_in_case_within_an_item(read):
    assert read("item,condition,sentence\n1,Ab,We\n1,aB,I").conditions == ["Ab", "aB"]


def test_conditions_are_crossed_with_the_file_s_own_where_items_recur(read):
    stimuli = read("item,condition,x,y\n1,np,We ate,We eats\n1,vp,I ran,I runs", conditions="x,y")
    assert stimuli.groups == [["np/x", "np/y"], ["vp/x", "vp/y"]]


@pytest.mark.parametrize("name", ["pairs.jsonl", "pairs.json"])
def test_blimp_needs_no_option(read, name):
    pairs = [{"sentence_good": "We ate.", "sentence_bad": "We eats.", "pairID": n, "tags": ["a"]} for n in (7, 8)]
    stimuli = read("\n".join(map(json.dumps, pairs)), name)
    assert [(own.item, own.condition) for own in stimuli.sentences][:2] == [
        ("7", "sentence_good"),
        ("7", "sentence_bad"),
    ]
    assert stimuli.are_minimal_pairs
    assert stimuli.sentences[0].rows[0][stimuli.passed["tags"]] == '["a"]'


@pytest.mark.parametrize(
    ("table", "options", "regions", "passed"),
    [
        (design("context,sentence", "Ann baked.,She ate."), {}, ["sentence"], []),
        (design("context,r1,r2", "Ann baked.,She,ate."), {}, ["r1", "r2"], []),
        (design("context,target,rt", "Ann baked. She,ate.,300"), {}, ["target"], ["rt"]),
        (design("context,target,spill", "Ann baked.,She,ate."), {}, ["target", "spill"], []),
        ("Before,Word,rt\nAnn baked. She,ate.,300", {"context": "before", "target": "word"}, ["target"], ["rt"]),
        ("context,x,y\nAnn baked. She,ate.,sank.", {"conditions": "x,y"}, ["target"], []),
        ("item,context,region,text\n1,Ann baked.,s,She\n1,Ann baked.,v,ate.", {}, ["s", "v"], []),
        ("context,position,word\nAnn baked.,1,She\nAnn baked.,2,ate.", {}, ["sentence"], []),
    ],
)
def test_a_context_is_read_first_in_every_layout(read, table, options, regions, passed):
    stimuli = read(table, **options)
    assert (texts(stimuli)[0], stimuli.regions, list(stimuli.passed)) == ("Ann baked. She ate.", regions, passed)
    assert stimuli.sentences[0].context.startswith("Ann baked.")


def test_a_formula_s_numbers_count_the_columns_as_they_stand(read):
    assert read(design("context,x,y", "Ann baked.,She,ate.")).region_numbers == {"2": "x", "3": "y"}


@pytest.mark.parametrize("context", ["neutral", "She"])
def test_a_context_that_may_be_a_factor_or_the_sentence_s_start_needs_an_option(read, context):
    table = design("context,sentence", f"{context},She ate.")
    with pytest.raises(PsylingError, match=r"to pass it through, --column context=$"):
        read(table)
    assert texts(read(table, context="")) == ["She ate."]


def test_a_position_sets_the_critical_word_and_the_two_after_it_apart(read):
    table = "sentence,at\nWe saw the hen fed sang at dawn today.,6\nHens sing.,1\nA filler.,"
    first, second, filler = (own.regions for own in read(table, target_position="at").sentences)
    assert first == {
        "before": "We saw the hen fed",
        "target": "sang",
        "target+1": "at",
        "target+2": "dawn",
        "after": "today.",
    }
    assert (second, filler) == ({"target": "Hens", "target+1": "sing."}, {"sentence": "A filler."})
    assert read(table, target_position="at", count_from=0).sentences[0].regions["target"] == "at"


@given(st.permutations([f"{item},{n},w{item}{n},{n}" for item in (2, 10) for n in range(1, 12)]))
def test_the_order_of_word_rows_does_not_matter(tmp_path_factory, rows):
    (path := tmp_path_factory.getbasetemp() / "words.csv").write_text(WORDS + "\n".join(rows))
    assert texts(read_stimuli(path)) == [" ".join(f"w{item}{n}" for n in range(1, 12)) for item in (2, 10)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("1,0,NA,1\n1,1,null,1", ["NA null"]),
        ("1,1.0,We,1\n1,2.0,ate,1\n1,1.0,We,2", ["We ate"]),
        ("1,1,We,1\n1,2,ate,1\n2,3,I,1\n2,4,ran,1", ["We ate", "I ran"]),
    ],
)
def test_word_rows_may_repeat_and_count_from_0_or_run_on(read, rows, expected):
    assert texts(read(WORDS + rows)) == expected


@pytest.mark.parametrize(
    ("rows", "options", "expected"),
    [
        ("1,a,r1,We\n1,a,r10,soup.\n1,a,r2,ate", {}, ["We ate soup."]),
        ("1,a,Region 10,soup\n1,a,Region 9,we ate", {}, ["we ate soup"]),
        ("1,a,NP1,We\n1,a,V1,ate\n1,a,NP2,soup", {}, ["We ate soup"]),
        ("1,a,s,wir\n1,a,o,sie\n1,b,o,sie\n1,b,s,wir", {}, ["wir sie", "sie wir"]),
        ("1,a,end,soup.\n1,a,s,We\n1,a,v,ate", {"regions": "s,v,end"}, ["We ate soup."]),
    ],
)
def test_region_rows_go_in_reading_order(read, rows, options, expected):
    assert texts(read(LONG + rows, **options)) == expected


def test_a_linger_file_gives_its_sentences_and_passes_its_questions(read):
    items = "# hens 1 a\nThe_hen | sang@v\nat dawn.\n? Did it? Y\n\n# hens 1 b\nHens sang.\n# filler 1 -\nWe ate.\n"
    stimuli = read(items, "items")
    assert texts(stimuli) == ["The hen sang at dawn.", "Hens sang.", "We ate."]
    assert [(own.item, own.condition) for own in stimuli.sentences] == [
        ("hens/1", "a"),
        ("hens/1", "b"),
        ("filler/1", "-"),
    ]
    assert stimuli.sentences[0].rows == [("hens", "Did it?", "Y")]


@pytest.mark.parametrize(
    "lines", [["# Green ideas sleep.", "? Who did you see it?"], ["We ate.", "Sentence.", "I ran."]]
)
def test_plain_sentences_are_not_taken_for_headers(read, lines):
    assert texts(read("\n".join(lines), "a.txt")) == lines


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("text,rt\nWe ate,3", {}, "add --column sentence=HEADING, .* the headings are text, rt"),
        ("word,zone\nWe,1", {}, "add --column position=HEADING"),
        ("text,rt\nWe ate,3", {"sentence": "txt"}, "no column is headed 'txt'; the headings are text, rt"),
        ("x,y\nWe,ate", {"regions": "x,z"}, "no column is headed 'z'"),
        ("x,y\nWe,ate", {"regions": "x", "conditions": "y"}, "give one"),
        ("x,y\nWe,ate", {"regions": "x,y", "item": "x"}, "'x' cannot be both"),
        ("x,y,z\nWe,ate,1", {"regions": "x,y", "target_position": "z"}, "target_position=z has no use"),
        ("x,y\nWe ate,", {"conditions": "x,y"}, "row 2: it has no text in 'y'"),
        ("item,item_id,sentence\n1,2,We", {}, "--column item=item"),
        ("item,sentence\n1,We\n1,I", {}, "row 3: item 1 comes twice, with different text"),
        ("sentence,text\n1,We ate", {}, "'sentence' holds only numbers"),
        ("item,sentence,word,n\n1,We ate,We,1\n1,We ate,ate,2", {}, "is each row a word"),
        ("context,target,sentence\nWe,ate,We ate", {}, "is the target or the sentence to be scored"),
        ("context,sentence\nNA,We ate", {"context": "context"}, "leave the cell empty"),
        (design("x,y", "The key,is old.", ",are old."), {}, "row 3: it reads 'are old.'.* --regions x,y"),
        (design("sentence", "We", "I", "He") + "\n2,B,She", {}, "are 'b' and 'B' one condition"),
        (design("sentence", "We") + "\n1.0,b,She", {}, "are '1' and '1.0' one item"),
        ("item,sentence\nNA,We", {}, "its item or its condition is empty"),
        ("sentence\nWe\u200b ate", {}, "invisible character, U.200B, after 'We'"),
        ("sentence\n#REF!", {}, "a spreadsheet's error"),
        ("sentence,target_position\nWe ate,3", {}, "row 2: 'target_position' must be a word's number from 1 to 2"),
        ("sentence,target_position\nWe ate,0", {}, "--count-from 0"),
        ("sentence,at_0idx\nWe ate,1", {"target_position": "at_0idx"}, "--count-from 0"),
        (WORDS + "1,1,We,1\n1,3,soup,1", {}, "item 1: no row has the position 2"),
        (WORDS + "1,1,We,1\n1,2,ate,1\n2,2,ran,1", {}, "item 2: no row has the position 1"),
        (WORDS + "1,1,We,1\n1,2,ate,1\n1,1,I,1", {}, "row 4: this text has the position 1 twice"),
        (WORDS + "1,1,We,1\n1,2,,1", {}, "row 3: the word is empty"),
        (WORDS + "1,1,We,1\n1,two,ate,1", {}, "row 3: the position must be a whole number"),
        (LONG + "1,a,s,we\n1,a,v,ate\n2,a,v,ran\n2,a,s,they", {}, "row 4: is 'ran they' in order.* --regions s,v"),
        (LONG + "1,a,end,soup.\n1,a,s,We\n1,a,v,ate", {}, "is 'soup. We ate' in order"),
        (LONG + "1,a,s,We\n1,a,end,soup.\n1,a,v,ate", {}, "is 'We soup. ate' in order"),
        (LONG + "1,a,s,We\n1,a,v,ate", {"regions": "s"}, "they differ in 'v'"),
    ],
)
def test_a_refusal_is_one_line_with_its_cause(read, table, options, message):
    with pytest.raises(PsylingError) as error:
        read(table, **options)
    assert re.search(message, str(error.value)), error.value
    assert "\n" not in str(error.value)


@pytest.mark.usefixtures("published_data")
def test_sap_s_items_have_one_critical_word_in_both_conditions():
    positions = {"target_position": "disambPositionAmb,disambPositionUnamb"}
    path = load_source("sap").fetch("Surprisals/data/items_ClassicGP.csv")
    targets = [
        own.regions["target"]
        for own in read_stimuli(path, Naming(positions, (), ["ambiguous", "unambiguous"])).sentences
    ]
    assert (len(targets), targets[::2]) == (144, targets[1::2])


HEADINGS = [*ROLES, "r1", "r2", "x", "y", "", "sentence_good", "sentence_bad"]
CELLS = ["", "0", "1", "1", "2", "a", "NA", ".", "We ate.", "the hen", "The", "小猫", "r2"]


@given(st.data())
def test_any_small_table_is_read_or_refused_in_one_line(tmp_path_factory, data):
    headings = data.draw(st.lists(st.sampled_from(HEADINGS), min_size=1, max_size=4))
    headings = (
        data.draw(st.sampled_from([[], ["item", "condition"], ["word", "position"], ["item", "region", "text"]]))
        + headings
    )
    row = st.lists(st.sampled_from(CELLS), min_size=len(headings), max_size=len(headings))
    rows = data.draw(st.lists(row, min_size=1, max_size=3))
    columns = data.draw(st.dictionaries(st.sampled_from(list(ROLES)), st.sampled_from(headings), max_size=2))
    listed = data.draw(st.sampled_from([{}, {}, {"regions": headings[-2:]}, {"conditions": headings[-2:]}]))
    (path := tmp_path_factory.getbasetemp() / "any.csv").write_text(
        "\n".join(map(",".join, [headings, *rows])), "utf-8"
    )
    try:
        stimuli = read_stimuli(path, Naming(columns, **listed))
    except PsylingError as error:
        assert "\n" not in str(error)  # noqa: PT017
        return
    for sentence, text in zip(stimuli.sentences, texts(stimuli), strict=True):
        words = align(sentence, [(at, at + 1) for at in range(len(text))])
        assert "".join(text[word.start : word.end] for word in words).replace(" ", "") == "".join(
            sentence.parts
        ).replace(" ", "")
