"""The paper's builder: a masked model turns (verb, noun, preposition, noun) into a seven-word sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch

from psyling.backends.hf_masked import HFMasked, Query
from psyling_data.errors import PsylingError
from psyling_data.io.ewt import ewt_trees
from psyling_data.io.table import Columns, NoHeaderError, read_table, read_text
from psyling_data.studies.pp_attachment.quadruples import Quadruple

SUBJECTS = ("i", "you", "he", "she", "it", "we", "they")
MODIFIER_TAGS = {"NN", "NNS", "JJ", "JJR", "JJS", "DT", "PRP$"}
COLUMNS = Columns(
    {"verb": ("verb", "v"), "noun1": ("noun1", "n1"), "preposition": ("preposition", "p"), "noun2": ("noun2", "n2")},
    {"label": ("label", "attachment")},
)


def read_quadruples(path: Path) -> list[tuple[Quadruple, str]]:
    """A table, or Ratnaparkhi's lines: a number, the four words and the label."""
    try:
        rows = read_table(path, COLUMNS)
    except NoHeaderError:
        if path.suffix.lower() not in ("", ".txt"):
            raise
        lines = [(number, line.split()) for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip()]
        for number, fields in lines:
            if len(fields) != 6 or fields[5] not in ("N", "V"):
                raise PsylingError(f"{path}, row {number}: expected a number, four words, and N or V") from None
        return [(Quadruple(*fields[1:5]), fields[5]) for _, fields in lines]
    return [(Quadruple(*(row.cells[name] for name in Quadruple._fields)), row.cells.get("label", "")) for row in rows]


@cache
def _tags() -> dict[str, Counter[str]]:
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for tree in ewt_trees():
        for word in tree.words:
            tags[word["form"].lower()][word["xpos"]] += 1
    return dict(tags)


def why_unusable(quadruple: Quadruple) -> str | None:
    if not all(word.replace("-", "").isalpha() for word in quadruple):
        return "a number or a symbol"
    verb = quadruple.verb.lower()
    tags = {tag for tag in _tags().get(verb, ()) if tag.startswith("VB")}
    # A regular past is its own participle, whichever of the two the treebank happens to have.
    is_finite = bool(tags - {"VBG", "VBN"}) or verb.endswith("ed") if tags else not verb.endswith("ing")
    return None if is_finite and verb != "be" else "a verb that cannot follow a subject"


def _fill(lm: HFMasked, sentences: list[list[str]], position: int, allowed: Sequence[str]) -> None:
    """Inserts the model's best allowed word at this position of each sentence."""
    tokenizer, lead = lm.tokenizer, " " if position else ""
    encoded = tokenizer([lead + (word if lead else word.capitalize()) for word in allowed], add_special_tokens=False)
    words = {ids[0]: word for word, ids in zip(allowed, encoded.input_ids, strict=True) if len(ids) == 1}
    words.pop(tokenizer.unk_token_id, None)
    tokens = torch.tensor(list(words), device=lm.device)
    texts = [
        " ".join([*sentence[:position], tokenizer.mask_token, *sentence[position:]]) + "." for sentence in sentences
    ]
    queries = [Query(tuple(ids), ids.index(tokenizer.mask_token_id)) for ids in tokenizer(texts).input_ids]
    best: dict[Query, int] = {}
    for batch, logprobs in lm.read_masks(queries):
        best |= zip(batch, tokens[logprobs[:, tokens].argmax(dim=1)].tolist(), strict=True)
    for sentence, query in zip(sentences, queries, strict=True):
        sentence.insert(position, words[best[query]])


def expand(quadruples: Sequence[Quadruple], lm: HFMasked) -> list[str]:
    """The subject, then the first noun's modifier, then the second's."""
    modifiers = [
        word for word, tags in _tags().items() if word.isalpha() and tags.most_common(1)[0][0] in MODIFIER_TAGS
    ]
    sentences = [list(quadruple) for quadruple in quadruples]
    for position, allowed in [(0, SUBJECTS), (2, modifiers), (5, modifiers)]:
        _fill(lm, sentences, position, allowed)
    return [" ".join([words[0].capitalize(), *words[1:]]) + "." for words in sentences]
