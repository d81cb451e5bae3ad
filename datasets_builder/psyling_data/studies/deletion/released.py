"""The authors' released stimuli and responses, with their faults corrected.

Their folders number the experiments differently: exp1 is the paper's 1a, exp2 its 1b, exp4 its 3, exp5 the nonsense,
exp6 its 4.
"""

from collections import Counter, defaultdict
from pathlib import Path

from nltk import Tree

from psyling_data.io.sources import load_source
from psyling_data.io.table import Columns, read_columns, read_table
from psyling_data.studies.deletion.design import NP_IN_VP, Demonstration, PhraseType
from psyling_data.text.language import Language, load_language
from psyling_data.text.sentence import Phrase, Sentence, plain_sentence, sentence_from_tree
from psyling_data.text.spans import Answer, all_spans, delete, is_deletion
from psyling_data.treebank.reader import parse_tree

SOURCE = "word_deletion"
LANGUAGE_NAMES = {"en": "english", "zh": "chinese"}

# Who answered each kind of test, and where their responses are. The first human group is what models are compared with.
RESPONSES = {
    ("trials", "en"): {
        "native speakers": "exp1/result/english/native",
        "second-language speakers": "exp1/result/english/l2",
        "ChatGPT": "exp1/result/english/chatgpt",
    },
    ("trials", "zh"): {"native speakers": "exp1/result/chinese/native", "ChatGPT": "exp1/result/chinese/chatgpt"},
    ("parallel", "en"): {
        "second-language speakers": "exp2/result/english/l2",
        "ChatGPT": "exp2/result/english/chatgpt",
    },
    ("parallel", "zh"): {"native speakers": "exp2/result/chinese/native", "ChatGPT": "exp2/result/chinese/chatgpt"},
    ("meaningless", "en"): {"ChatGPT": "exp5/result/english"},
    ("meaningless", "zh"): {"ChatGPT": "exp5/result/chinese"},
    ("paper", "en"): {
        "native speakers": "exp4/result/english/human",
        "second-language speakers": "exp4/result/english/l2",
        "ChatGPT": "exp4/result/english/chatgpt",
    },
    ("paper", "zh"): {"native speakers": "exp4/result/chinese/human", "ChatGPT": "exp4/result/chinese/chatgpt"},
    ("ambiguous", "en"): {
        "native speakers": "exp6/result/native",
        "second-language speakers": "exp6/result/l2",
        "ChatGPT": "exp6/result/chatgpt",
    },
}
# These can be scored, but are no baseline: the people beside a model's score must be those who took its trials.
OTHER_TRIALS = {RESPONSES["trials", "en"]["second-language speakers"]}
REPLY_COLUMNS = {
    "sentence": ("sentence", "test_sentence", "original"),
    "reply": ("reply", "response", "prediction", "answer"),
}


def released_table(name: str, *headings: str) -> list[list[str]]:
    return [list(cells.values()) for cells in read_columns(load_source(SOURCE).fetch(name), *headings)]


def _with_leaves_of(tree: Tree, text: str, language: Language) -> Tree:
    """A few released trees have one wrong leaf. It becomes what the other leaves leave of the sentence."""
    positions, rest = tree.treepositions("leaves"), language.split(text)
    for index in reversed(range(len(positions))):
        leaf = language.split(tree[positions[index]])
        if language.units(language.join(rest[-len(leaf) :])) != language.units(language.join(leaf)):
            before = sum(len(language.split(tree[position])) for position in positions[:index])
            tree[positions[index]] = language.join(rest[before:])
            break
        del rest[-len(leaf) :]
    return tree


def parsed_sentences(folder: str, listing: str, tree_heading: str, code: str) -> list[Sentence]:
    language = load_language(code)
    trees = released_table(f"{folder}/stimulus/constituency_tree.csv", "sentence", tree_heading)
    by_units = {language.units(text): bracketed for text, bracketed in trees}
    return [
        sentence_from_tree(_with_leaves_of(parse_tree(by_units[language.units(text)]), text, language), language)
        for [text] in released_table(f"{folder}/stimulus/{listing}.csv", LANGUAGE_NAMES[code])
    ]


def demonstration(text: str, result: str, code: str, kind: PhraseType = NP_IN_VP) -> Demonstration:
    language = load_language(code)
    sentence, left = plain_sentence(text, language), language.units(result)
    start, end = next(span for span in all_spans(len(sentence.units)) if delete(sentence.units, span) == left)
    return Demonstration(sentence, Phrase(start, end, *kind, end - start))


def standard_people(sentences: str, code: str) -> str:
    """The group whose answers, or whose trials, a task's rows hold. Empty where there is none."""
    return next((who for who in RESPONSES.get((sentences, code), ()) if who != "ChatGPT"), "")


def human_files(sentences: str, code: str) -> list[Path]:
    who = standard_people(sentences, code)
    return load_source(SOURCE).fetch_folder(RESPONSES[sentences, code][who]) if who else []


def human_answers(sentences: str, code: str) -> dict[Answer, Counter[str]]:
    """How often people gave each answer to each sentence; "" stands for the invalid ones."""
    language, counts = load_language(code), defaultdict[Answer, Counter[str]](Counter)
    for path in human_files(sentences, code):
        for row in read_table(path, Columns(REPLY_COLUMNS)):
            units, answer = language.units(row.cells["sentence"]), language.units(row.cells["reply"])
            counts[units][language.join(answer) if is_deletion(answer, units) else ""] += 1
    return counts
