"""Rules that know no syntax, scored like a model."""

from collections.abc import Callable, Sequence
from functools import partial

from datasets_builder.deletion.spans import Answer, delete
from datasets_builder.sentence import LENGTHS
from harness_ext.deletion.scoring import DeletionTest, ItemRecord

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


OTHER_RULES: dict[str, Rule] = {
    "copy the demonstration's position": _copy_position,
    "copy the demonstration's position, counted from the end": _copy_position_from_the_end,
    "delete from the first preposition or article": partial(_cut_at_opener, 0),
    "delete from the last preposition or article": partial(_cut_at_opener, -1),
}


def _total(records: Sequence[ItemRecord], metric: str) -> float:
    return round(sum(getattr(record, metric) for record in records), 6)  # rounding noise must not break a tie


def score_shortcuts(tests: Sequence[DeletionTest]) -> dict[str, list[ItemRecord]]:
    """The position rule with the best constituent rate, then each of the other rules."""

    def run(rule: Rule) -> list[ItemRecord]:
        return [test.score(rule(test)) for test in tests]

    best = max(POSITION_RULES, key=lambda name: sum(POSITION_RULES[name](test) in test.phrases for test in tests))
    return {name: run(rule) for name, rule in ({best: POSITION_RULES[best]} | OTHER_RULES).items()}


def best_shortcut(shortcuts: dict[str, list[ItemRecord]], metric: str) -> str:
    return max(shortcuts, key=lambda name: _total(shortcuts[name], metric))
