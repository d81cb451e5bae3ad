"""What stands before a pair that is read, and the question that the paper's participants were asked."""

LIKELY = "How likely is this:"
# The first is the paper's, and the default. It tried others without naming them, so the rest are model-written.
LEAD_INS = {
    "likely": LIKELY,
    "sense": "This phrase makes sense:",
    "sentence": "They were talking about the",
    "article": "The",
}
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
