"""Ways to label an attachment without parsing the sentence or knowing what its words mean."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from psyling_data.arrays import Array
from psyling_data.catalog import TaskSpec
from psyling_data.studies.pp_attachment.quadruples import Quadruple, baselines, ratnaparkhi
from psyling_data.studies.pp_attachment.rows import AttachmentRow, quadruple_of

_DETERMINERS = {
    "the": "definite",
    **dict.fromkeys(("a", "an"), "indefinite"),
    **dict.fromkeys(("my", "your", "his", "her", "its", "our", "their"), "possessive"),
}
_RIDGE = 30


def _word_features(quadruple: Quadruple) -> Iterator[str]:
    """The other three words alone, and each choice of them with the preposition: whole, as stems and as endings."""
    verb, noun1, preposition, noun2 = (re.sub(r"\d+", "0", word.lower()) for word in quadruple)
    for form, part in {"word": slice(None), "stem": slice(5), "ending": slice(-2, None)}.items():
        words = [f"{form} {place} {word[part]}" for place, word in enumerate((verb, noun1, noun2))]
        yield from words
        yield from (f"{form} {preposition} {chosen}" for size in range(4) for chosen in combinations(words, size))


@cache
def _word_classifier() -> Any:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    # Fitted to the end, so that another machine gives the same labels.
    regression = LogisticRegression(C=0.3, class_weight="balanced", solver="liblinear", tol=1e-8)
    quadruples, labels = zip(*ratnaparkhi("training"), strict=True)
    return make_pipeline(CountVectorizer(analyzer=_word_features), regression).fit(quadruples, labels)


def _noun_phrase_features(words: Sequence[str], noun: str) -> list[str]:
    noun = noun.lower()
    return [noun, noun[-2:], str(noun.endswith("s")), _DETERMINERS.get(words[0].lower(), ""), str(min(len(words), 4))]


def _frame_features(row: AttachmentRow) -> list[str]:
    _, *object_ = row["verb_cleft"].partition(f" {row['phrase']} ")[2].split()
    return [row["sentence"].split()[0], row["verb"].lower(), *_noun_phrase_features(object_, row["noun1"])]


def _phrase_features(row: AttachmentRow) -> list[str]:
    return _noun_phrase_features(row["phrase"].split()[1:], row["noun2"])


def _likeness(features: Sequence[Sequence[str]]) -> Array:
    """For any two items, one more than the number of features that they share."""
    return np.asarray(1.0 + sum(np.equal.outer(column, column) for column in np.array(features).T))


def _surface_classifier(rows: Sequence[AttachmentRow]) -> list[str]:
    """Ridge regression on the features of frame, phrase and preposition, and on all their combinations.

    Each unit is labelled by a fit to all the others, which has a closed form.
    """
    kernel = _likeness(list(map(_frame_features, rows))) * _likeness(list(map(_phrase_features, rows)))
    kernel *= _likeness([[row["preposition"]] for row in rows])
    is_noun, units = np.array([row["label"] == "N" for row in rows]), np.array([row["unit"] for row in rows])
    targets = is_noun - is_noun.mean()
    inverse = np.linalg.inv(kernel + _RIDGE * np.eye(len(rows)))
    weights, predicted = inverse @ targets, np.zeros(len(rows))
    for own in (units == unit for unit in np.unique(units)):
        predicted[own] = targets[own] - np.linalg.solve(inverse[np.ix_(own, own)], weights[own])
    return ["N" if value >= 0 else "V" for value in predicted.round(9)]


def shortcut_labels(task: TaskSpec, rows: Sequence[AttachmentRow]) -> dict[str, list[str]]:
    """Those that are fitted on Ratnaparkhi's file need a download, which a built-in task never does."""
    labels = {}
    if task.sentences != "built-in":
        quadruples = list(map(quadruple_of, rows))
        labels = {name: list(map(guess, quadruples)) for name, guess in baselines().items()}
        labels["word classifier"] = _word_classifier().predict(quadruples).tolist()
    return labels | {"surface classifier": _surface_classifier(rows)}
