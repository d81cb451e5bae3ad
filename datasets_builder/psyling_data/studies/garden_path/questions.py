"""Amouyal, Meltzer-Asscher and Berant's comprehension questions, with how many people answered each rightly.

The people's tables also have IDs, ages and countries. Those columns are never read.
"""

from collections import defaultdict
from functools import cache
from random import Random
from typing import Annotated, NamedTuple

from typing_extensions import TypedDict

from psyling_data.io.sources import load_source
from psyling_data.io.table import read_columns

YES, NO = "Yes", "No"
TRAP, SIMPLE = "trap", "simple"
GARDEN_PATH, CONTROL = "garden path", "control"
_NPZ_SOURCE, _OTHERS_SOURCE = "garden_path_questions_npz", "garden_path_questions"
_MODEL_FILES = "results/llm_results/sentence_comprehension"
_ORIGINS = {"nps": "nps", "npvp": "npvp", "mvrr": "reduced_relative"}

Asked = tuple[str, str]  # a sentence, and a question about it


class QuestionRow(TypedDict):
    id: Annotated[int, "The row's number."]
    set_id: Annotated[int, "Equal for the versions of one sentence."]
    sentence: Annotated[str, "What is read."]
    question: Annotated[str, "What is then asked."]
    answer: Annotated[str, "The keyed answer: Yes, or No where the sentence does not say so."]
    question_type: Annotated[str, "trap, which asks about the misreading, or simple."]
    condition: Annotated[str, "garden path, or control."]
    sentence_type: Annotated[str, "The authors' name for the condition. For NP/Z it also gives the kind of verb."]
    people: Annotated[int, "How many people answered."]
    human_acc: Annotated[float, "The share of them who gave the keyed answer."]


class _Files(NamedTuple):
    source: str
    items: str
    people: str


def _files(construction: str) -> _Files:
    if construction == "npz":
        items = "data/llm_data/extended_gardenpath_experiments.csv"
        return _Files(_NPZ_SOURCE, items, "results/human_results/sampled_results.csv")
    items = f"data/{_ORIGINS[construction]}_human_base_data.csv"
    return _Files(_OTHERS_SOURCE, items, "results/human_results/humans.csv")


@cache
def _people(source: str, name: str) -> dict[Asked, list[bool]]:
    """Whether each answer was right."""
    answers = defaultdict(list)
    for cells in read_columns(load_source(source).fetch(name), "sentence", "question", "correct"):
        answers[cells["sentence"], cells["question"]].append(cells["correct"] in ("1", "True"))
    return dict(answers)


def question_rows(construction: str) -> list[QuestionRow]:
    """Set by set, in a shuffled order, so that the first rows are a fair sample."""
    files, by_set = _files(construction), defaultdict(list)
    headings = "sentence", "question", "set_id", "sent_type", "quest_type", "correct_answer"
    for cells in read_columns(load_source(files.source).fetch(files.items), *headings):
        by_set[cells["set_id"] if construction == "npz" else cells["set_id"].partition("_")[0]].append(cells)
    Random(0).shuffle(sets := list(by_set.values()))
    rows: list[QuestionRow] = []
    for set_id, own in enumerate(sets):
        for cells in own:
            rights = _people(files.source, files.people)[cells["sentence"], cells["question"]]
            rows.append(
                QuestionRow(
                    id=len(rows),
                    set_id=set_id,
                    sentence=cells["sentence"],
                    question=cells["question"],
                    answer=cells["correct_answer"],
                    question_type=SIMPLE if cells["quest_type"] == "simple_question" else TRAP,
                    condition=CONTROL if "nongp" in cells["sent_type"].lower() else GARDEN_PATH,
                    sentence_type=cells["sent_type"],
                    people=len(rights),
                    human_acc=sum(rights) / len(rights),
                )
            )
    return rows


def released_npz_scores() -> dict[str, dict[Asked, float]]:
    """Each large model's share of the keyed answer, in the authors' runs. A question without an answer is left out."""
    scores: dict[str, dict[Asked, float]] = defaultdict(dict)
    for path in load_source(_NPZ_SOURCE).fetch_folder(_MODEL_FILES):
        for cells in read_columns(path, "model", "sentence", "question", "correct", "incorrect"):
            right, wrong = (float(cells[name] or 0) for name in ("correct", "incorrect"))
            if right + wrong:
                scores[cells["model"]][cells["sentence"], cells["question"]] = right / (right + wrong)
    return dict(scores)
