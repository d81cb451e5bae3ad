"""The paper's prompt, and the question that its participants were asked."""

LIKELY = "How likely is this:"
SCALE = range(1, 8)
ANSWER_START = "Rating:"
# The question, the scale's ends and the two examples are those of Sathe, Fedorenko and Zaslavsky (2024).
QUESTION = """How much sense does this make? \
Answer with one number from 1 (doesn't make any sense) to 7 (makes perfect sense).

Phrase: nice family
Rating: 7

Phrase: educated hairbrush
Rating: 1

Phrase: {adjective} {noun}
"""
