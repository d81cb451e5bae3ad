"""The model-written prompts that ask a yes-or-no question about a sentence."""

from psyling_data.studies.garden_path.questions import NO, YES, QuestionRow

ANSWERS = (YES, NO)
ANSWER_START = "Answer:"
_MEANINGS = {YES: "Yes if the sentence says so", NO: "No if the sentence does not say so"}
_INSTRUCTION = "Read the sentence and answer the question about it. Answer with one word: {}, or {}.\n\n"
# None is a garden path. In each prompt one No swaps who did what and one is only not stated, and each answer has one
# question that repeats the sentence's last word.
_EXAMPLES = [
    [
        ("The ferry left the harbour before sunrise.", "Did the ferry leave before sunrise?", YES),
        ("A goat chased the postman down the lane.", "Did the postman chase a goat?", NO),
        ("Nadia bought a ladder and a tin of varnish.", "Did Nadia spill the varnish?", NO),
        ("The twins washed up, and their uncle dried the plates.", "Did the twins wash up?", YES),
    ],
    [
        ("The beekeeper sent the mayor a jar of honey.", "Did the mayor send the honey?", NO),
        ("Omar missed the tram, so he walked to the museum.", "Did Omar miss the tram?", YES),
        ("A gust of wind blew the tent into the river.", "Did the tent end up in the river?", YES),
        ("The cellist packed her suitcase on Monday.", "Did the cellist fly abroad?", NO),
    ],
]


def _template(examples: list[tuple[str, str, str]]) -> str:
    """The instruction names the answers in the order of the first two examples."""
    instruction = _INSTRUCTION.format(*(_MEANINGS[answer] for _, _, answer in examples[:2]))
    shown = "".join(f"Sentence: {s}\nQuestion: {q}\n{ANSWER_START} {answer}\n\n" for s, q, answer in examples)
    return instruction + shown + "Sentence: {sentence}\nQuestion: {question}\n"


# A score is their average, which cancels a liking for the first or the last option.
TEMPLATES = list(map(_template, _EXAMPLES))


def questions(row: QuestionRow) -> list[str]:
    """Each ends just before the answer's line."""
    return [template.format_map(row) for template in TEMPLATES]
