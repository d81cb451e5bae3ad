"""The few-shot prompts that ask for an attachment's label."""

from psyling_data.catalog import TaskSpec
from psyling_data.studies.pp_attachment.rows import AttachmentRow

LABELS = {"N": "Noun", "V": "Verb"}
ANSWER_START = "Attachment:"

_QUESTION = "Does the phrase describe the {} or the {} before it? Answer with one word: {} or {}.\n\n"
# The same preposition goes both ways, so the examples teach no guess from it.
_EXAMPLES = {
    "N": [
        ("She likes the teapot with the blue spout.", "with the blue spout"),
        ("He forgot the name of the street.", "of the street"),
    ],
    "V": [
        ("He greeted the crowd with a bow.", "with a bow"),
        ("She slid the note beneath the door.", "beneath the door"),
    ],
}

# From the appendix of Zhou, Verberne and Wijnholds. It labels one sentence both ways.
_PAPER = """Given a sentence containing a prepositional phrase attachment ambiguity, the task is to indicate whether \
the prepositional phrase attaches to the main verb in the sentence, or to the main noun.

Sentence: He saw the person with the binoculars.
Attachment: Verb
Sentence: They understand the cost of living.
Attachment: Noun
Sentence: He saw the person with the binoculars.
Attachment: Noun
Sentence: I drove home with my bike.
Attachment: Verb
Sentence: {sentence}
"""


def _balanced(first: str, second: str) -> str:
    names = LABELS[first], LABELS[second]
    shown = [(first, 0), (second, 0), (second, 1), (first, 1)]
    examples = (
        "Sentence: {}\nPhrase: {}\n".format(*_EXAMPLES[label][n]) + f"{ANSWER_START} {LABELS[label]}\n\n"
        for label, n in shown
    )
    question = _QUESTION.format(*map(str.lower, names), *names)
    return question + "".join(examples) + "Sentence: {sentence}\nPhrase: {phrase}\n"


# Each prompt's templates. A score is their average, which cancels a liking for the first or the last option.
PROMPTS = {"balanced": [_balanced("V", "N"), _balanced("N", "V")], "paper": [_PAPER]}


def prompt_names(task: TaskSpec) -> list[str]:
    """The paper's does not name the phrase, and a sentence of EWT may have several."""
    return [name for name in PROMPTS if (name, task.sentences) != ("paper", "ewt")]


def questions(prompt: str, row: AttachmentRow) -> list[str]:
    """Each ends just before the answer's line."""
    return [template.format_map(row) for template in PROMPTS[prompt]]
