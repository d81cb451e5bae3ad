"""Rules that know no syntax, scored like a model."""

from collections.abc import Callable, Sequence
from functools import partial

from psyling.studies.deletion.items import DeletionTest, ItemRecord
from psyling_data.text.sentence import LENGTHS
from psyling_data.text.spans import Answer, delete

Rule = Callable[[DeletionTest], Answer | None]


def _position_rule(kept: slice, test: DeletionTest) -> Answer:
    return tuple(test.row["units"][kept])


POSITION_RULES: dict[str, Rule] = {
    f"{name} {k}": partial(_position_rule, kept)
    for k in range(1, LENGTHS[-1])
    for name, kept in {
        "delete the first": slice(k, None),
        "delete the last": slice(None, -k),
        "keep the first": slice(None, k),
        "keep the last": slice(-k, None),
    }.items()
}


def _copy_position(test: DeletionTest) -> Answer:
    return delete(test.row["units"], test.row["demonstration_span"])


def _copy_position_from_the_end(test: DeletionTest) -> Answer:
    shift = len(test.row["units"]) - len(test.language.split(test.row["demonstration"]))
    return delete(test.row["units"], [max(edge + shift, 0) for edge in test.row["demonstration_span"]])


def _cut_at_opener(which: int, test: DeletionTest) -> Answer | None:
    units = test.row["units"]
    openers = [index for index in range(1, len(units)) if units[index] in test.language.phrase_openers]
    return tuple(units[: openers[which]]) if openers else None


def _follow_cues(test: DeletionTest) -> Answer | None:
    """Deletes up to the first verb, or from it, or from the last opener of the class that the demonstration shows."""
    row, language = test.row, test.language
    units, start = row["units"], row["demonstration_span"][0]
    opener, places = language.units(row["demonstration"])[start], range(1, len(units))
    if start > 0 and opener in language.phrase_openers:
        alike = language.articles if opener in language.articles else language.phrase_openers - language.articles
        return next((tuple(units[:place]) for place in reversed(places) if units[place] in alike), None)
    verbs = (place for place in places if language.verb_cue and language.verb_cue.match(language.join(units[place:])))
    return next((tuple(units[verb:] if start == 0 else units[:verb]) for verb in verbs), None)


OTHER_RULES: dict[str, Rule] = {
    "copy the demonstration's position": _copy_position,
    "copy the demonstration's position, counted from the end": _copy_position_from_the_end,
    "delete from the first preposition or article": partial(_cut_at_opener, 0),
    "delete from the last preposition or article": partial(_cut_at_opener, -1),
    "the cue rule": _follow_cues,
}


def _sought(test: DeletionTest) -> set[Answer]:
    """The target's deletion, or else the constituents', or else the answers that people gave most."""
    if "target" in test.row:
        return {delete(test.row["units"], test.row["target"])}
    return set(test.phrases) or {answer for answer, _ in test.human_answers.most_common(3) if answer}


def score_rules(tests: Sequence[DeletionTest]) -> dict[str, list[ItemRecord]]:
    """The position rule that most often gives an answer that is sought, and the other rules."""

    def run(rule: Rule) -> list[ItemRecord]:
        return [test.score(rule(test)) for test in tests]

    def hits(name: str) -> int:
        return sum(POSITION_RULES[name](test) in good for test, good in zip(tests, sought, strict=True))

    sought = [_sought(test) for test in tests]
    best = max(POSITION_RULES, key=hits)
    return {name: run(rule) for name, rule in ({best: POSITION_RULES[best]} | OTHER_RULES).items()}
