"""Every condition of a sentence, with its critical words."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from psyling_leaderboard.items import Line

CUES = {"none": "no cue", "structural": "structural cue", "lexical": "lexical cue", "both": "both cues"}
KEY = {
    "marked": "The critical words, which rule the misleading reading out. After each sentence stands their surprisal: "
    "how unexpected the model finds them, in bits. A cue should lower it.",
    "score": "How likely the model is to give the right answer, from 0 to 1.",
}


def _versions(row: Any) -> list[Line]:
    found = []
    for cue, sentence, prefix, critical in zip(
        row["conditions"], row["sentences"], row["prefixes"], row["disambiguators"], strict=True
    ):
        start = sentence.index(critical, len(prefix))
        found.append(Line.marking(CUES[cue], sentence, start, start + len(critical), f"surprisal_{cue}"))
    return found


def lines(rows: Sequence[Any]) -> list[list[Line]]:
    if "question" not in rows[0]:
        return list(map(_versions, rows))
    sets: dict[int, dict[Line, None]] = defaultdict(dict)
    for row in rows:
        sets[row["set_id"]][Line(f"compare the {row['condition']}", row["sentence"])] = None
    return [
        [
            Line(row["condition"], row["sentence"]),
            Line(f"{row['question_type']} question", row["question"]),
            Line("right answer", f"{row['answer']} ({row['human_acc']:.0%} of people were right)"),
            *(line for line in sets[row["set_id"]] if line.before != row["sentence"]),
        ]
        for row in rows
    ]
