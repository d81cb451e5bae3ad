"""Ways to label an attachment without parsing the sentence or knowing what its words mean."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from psyling.scoring.word_forms import form_frequency, frequency, letter_runs
from psyling.stats.kernels import centred, closeness, left_out_predictions, sameness, scaled
from psyling_data.arrays import Array
from psyling_data.catalog import TaskSpec
from psyling_data.studies.pp_attachment.quadruples import Quadruple, baselines, ratnaparkhi
from psyling_data.studies.pp_attachment.rows import AttachmentRow, quadruple_of

_DETERMINERS = {
    "the": "definite",
    **dict.fromkeys(("a", "an"), "indefinite"),
    **dict.fromkeys(("my", "your", "his", "her", "its", "our", "their"), "possessive"),
}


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


def _determiner(words: Sequence[str]) -> str:
    return _DETERMINERS.get(words[0].lower(), "")


def _object(row: AttachmentRow) -> list[str]:
    return row["verb_cleft"].partition(f" {row['phrase']} ")[2].split()[1:]


def _complement(row: AttachmentRow) -> list[str]:
    return row["phrase"].split()[1:]


def _noun_phrase_features(words: Sequence[str], noun: str) -> list[str]:
    noun = noun.lower()
    return [noun, noun[-2:], str(noun.endswith("s")), _determiner(words), str(min(len(words), 4))]


def _frame_features(row: AttachmentRow) -> list[str]:
    return [row["sentence"].split()[0], row["verb"].lower(), *_noun_phrase_features(_object(row), row["noun1"])]


def _phrase_features(row: AttachmentRow) -> list[str]:
    return _noun_phrase_features(_complement(row), row["noun2"])


def _likeness(features: Sequence[Sequence[str]]) -> Array:
    """For any two items, one more than the number of features that they share."""
    return np.asarray(1.0 + sum(map(sameness, zip(*features, strict=True))))


def _labels(kernel: Array, rows: Sequence[AttachmentRow], ridge: float) -> list[str]:
    """Each unit is labelled by a ridge regression on all the others."""
    is_noun = np.array([row["label"] == "N" for row in rows])
    predicted = left_out_predictions(kernel, is_noun - is_noun.mean(), [row["unit"] for row in rows], ridge)
    return ["N" if value >= 0 else "V" for value in predicted]


def _surface_classifier(rows: Sequence[AttachmentRow]) -> list[str]:
    """On the features of frame, phrase and preposition, and on all their combinations."""
    kernel = _likeness(list(map(_frame_features, rows))) * _likeness(list(map(_phrase_features, rows)))
    return _labels(kernel * _likeness([[row["preposition"]] for row in rows]), rows, ridge=30)


def _noun_likeness(phrases: Sequence[Sequence[str]], nouns: Sequence[str]) -> Array:
    """By the kind of determiner, and by how often the noun takes 's, as people do and things do not."""
    owning = [[form_frequency(noun, "'s") - frequency(noun)] for noun in nouns]
    return sameness(list(map(_determiner, phrases))) + closeness(owning)


def _combination_classifier(rows: Sequence[AttachmentRow]) -> list[str]:
    """For crossed sets, where neither part says anything alone: only on a frame's features times a phrase's."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    prepositions, verbs = [row["preposition"] for row in rows], [row["verb"].split()[0] for row in rows]
    runs = TfidfVectorizer(analyzer=lambda verb: [run for length in (2, 3, 4) for run in letter_runs(verb, length)])
    spelt = runs.fit_transform(verbs)
    frames = sameness(verbs) + (spelt @ spelt.T).toarray()
    frames += _noun_likeness(list(map(_object, rows)), [row["noun1"] for row in rows])
    phrases = _noun_likeness(list(map(_complement, rows)), [row["noun2"] for row in rows])
    kernel = centred(frames, prepositions) * centred(phrases, prepositions) * sameness(prepositions)
    return _labels(scaled(kernel), rows, ridge=1)


def shortcut_labels(task: TaskSpec, rows: Sequence[AttachmentRow]) -> dict[str, list[str]]:
    """Those that are fitted on Ratnaparkhi's file need a download, which a built-in task never does."""
    surface = {"surface classifier": _surface_classifier(rows)}
    if task.sentences == "built-in":
        return surface | {"combination classifier": _combination_classifier(rows)}
    quadruples = list(map(quadruple_of, rows))
    labels = {name: list(map(guess, quadruples)) for name, guess in baselines().items()}
    return labels | {"word classifier": _word_classifier().predict(quadruples).tolist()} | surface
