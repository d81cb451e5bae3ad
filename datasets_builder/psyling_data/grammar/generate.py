"""Draws sentences, with their trees, from a grammar."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import isqrt
from random import Random

from nltk import Tree

from psyling_data.errors import PsylingError
from psyling_data.grammar.lexicon import Entry
from psyling_data.grammar.rules import Grammar
from psyling_data.grammar.template import Slot, Template
from psyling_data.text.language import Language
from psyling_data.text.sentence import DEPTHS, LENGTHS, Sentence, sentence_from_tree

MAX_ATTEMPTS = 500
MAX_EXPANSIONS = 100
FEWEST_STAND_INS = 2  # with one, many sentences still make sense
NONSENSE_ATTEMPTS = 10  # and then the template is skipped, since some have too few words to replace
NOTHING: frozenset[str] = frozenset()

Values = frozenset[str] | None


class _DeadEnd(Exception):
    """The choices so far leave nothing for a slot."""


@dataclass
class _Variable:
    """The values that a variable may still take; None until something restricts it."""

    values: Values = None

    def allows(self, values: frozenset[str]) -> bool:
        return self.values is None or not self.values.isdisjoint(values)

    def narrow(self, values: frozenset[str]) -> None:
        if not self.allows(values):
            raise _DeadEnd
        self.values = values if self.values is None else self.values & values


Scope = defaultdict[str, _Variable]


class _Generator:
    def __init__(self, grammar: Grammar, language: Language, random: Random, nonsense: bool) -> None:
        self.grammar, self.language, self.random = grammar, language, random
        self.stand_ins = grammar.nonsense if nonsense else {}
        categories = {rule.category for rule in self.stand_ins.values()}
        self.stand_in_weights = {name: _favouring_rare_lengths(grammar.lexicon[name], language) for name in categories}
        self.matches: dict[tuple[Slot, tuple[Values, ...]], list[Entry]] = {}
        self.lemmas: set[str] = set()
        self.expansions = self.replaced = 0

    def sentence(self, construction: str, template: Template) -> Sentence | None:
        self.lemmas, self.expansions, self.replaced = set(), 0, 0
        try:
            trees = self.expand([template], defaultdict(_Variable))
        except _DeadEnd:
            return None
        if self.stand_ins and self.replaced < FEWEST_STAND_INS:
            return None
        if len(trees) != 1:
            raise PsylingError(f"{self.grammar.path}: {construction} must give one tree")
        self.apply_sandhi(trees[0])
        return sentence_from_tree(trees[0], self.language, construction)

    def expand(self, templates: list[Template], scope: Scope) -> list[Tree]:
        self.expansions += 1
        open_ = [t for t in templates if all(scope[name].allows(values) for name, values in t.guards)]
        if not open_ or self.expansions > MAX_EXPANSIONS:
            raise _DeadEnd
        [template] = self.random.choices(open_, [t.weight for t in open_])
        for name, values in template.guards:
            scope[name].narrow(values)
        filled = {slot: self.fill(slot, scope) for slot in template.slots}
        return _substitute(template.nodes, filled)

    def fill(self, slot: Slot, scope: Scope) -> list[Tree]:
        if slot.name in self.grammar.lexicon:
            return [self.word(slot, scope)]
        arguments = {c.feature: scope[c.variable] if c.variable else _Variable(c.values) for c in slot.constraints}
        return self.expand(self.grammar.rules[slot.name], defaultdict(_Variable, arguments))

    def word(self, slot: Slot, scope: Scope) -> Tree:
        wanted = tuple(scope[c.variable].values if c.variable else c.values for c in slot.constraints)
        if (slot, wanted) not in self.matches:
            self.matches[slot, wanted] = _matching(self.grammar.lexicon[slot.name], slot, wanted)
        if not self.matches[slot, wanted]:
            raise _DeadEnd
        entry = self.random.choice(self.matches[slot, wanted])
        if slot.name in self.stand_ins:
            entry = self.stand_in(entry, slot, wanted)
            self.replaced += 1
        if entry.content:
            if entry.lemma in self.lemmas:
                raise _DeadEnd
            self.lemmas.add(entry.lemma)
        for constraint in slot.constraints:
            if constraint.variable and not constraint.negated:
                scope[constraint.variable].narrow(entry.features[constraint.feature])
        return Tree(entry.tag, [entry.word])

    def stand_in(self, entry: Entry, slot: Slot, wanted: tuple[Values, ...]) -> Entry:
        """A word that fits the syntax but not the slot's meaning. The entry still selects the other words."""
        rule = self.stand_ins[slot.name]
        agreeing = {
            c.feature: values for c, values in zip(slot.constraints, wanted, strict=True) if c.feature in rule.agree
        }
        candidates = self.grammar.lexicon[rule.category]
        fitting = {sensible.lemma for sensible in self.matches[slot, wanted]}
        for _ in range(MAX_ATTEMPTS):
            [other] = self.random.choices(candidates, cum_weights=self.stand_in_weights[rule.category])
            if (
                other.tag == entry.tag
                and other.lemma not in fitting
                and other.features["is"] & rule.same == entry.features["is"] & rule.same
                and other.features["is"] & entry.features["is"] <= rule.same
                and all(
                    f in other.features and _Variable(values).allows(other.features[f])
                    for f, values in agreeing.items()
                )
            ):
                return replace(other, features=entry.features | {f: other.features[f] for f in agreeing})
        raise _DeadEnd

    def apply_sandhi(self, tree: Tree) -> None:
        for rule in self.grammar.sandhi:
            for index, (word, following) in enumerate(pairwise(tree.leaves())):
                if word == rule.word and rule.before.match(following):
                    tree[tree.leaf_treeposition(index)] = rule.becomes


def _favouring_rare_lengths(entries: list[Entry], language: Language) -> list[int]:
    """Cumulative weights. If most stand-ins had two characters, "delete the first two" would find the subject."""
    lengths = [len(language.split(entry.word)) for entry in entries]
    counts = Counter(lengths)
    return list(accumulate(isqrt(100 * len(entries) // counts[length]) for length in lengths))


def _matching(entries: list[Entry], slot: Slot, wanted: tuple[Values, ...]) -> list[Entry]:
    for (feature, negated, _, _), values in zip(slot.constraints, wanted, strict=True):
        if values is not None:
            entries = [e for e in entries if values.isdisjoint(e.features.get(feature, NOTHING)) == negated]
        elif not negated:
            entries = [e for e in entries if feature in e.features]
    return entries


def _substitute(node: Tree, filled: dict[Slot, list[Tree]]) -> list[Tree]:
    """The node's children with their slots filled. A phrase that stays empty is left out."""
    children = []
    for child in node:
        if isinstance(child, Slot):
            children += filled[child]
        elif isinstance(child, str):
            children.append(child)
        elif below := _substitute(child, filled):
            children.append(Tree(child.label(), below))
    return children


def generate(grammar: Grammar, language: Language, count: int, seed: int, nonsense: bool = False) -> list[Sentence]:
    """Distinct sentences. Each template of a construction is drawn in proportion to its weight."""
    random = Random(seed)
    generator = _Generator(grammar, language, random, nonsense)
    templates = [(name, n, t) for name, ts in grammar.constructions.items() for n, t in enumerate(ts, 1)]
    sentences: dict[tuple[str, ...], Sentence] = {}
    for name, number, template in random.choices(templates, [t.weight for _, _, t in templates], k=count):
        for _ in range(NONSENSE_ATTEMPTS if nonsense else MAX_ATTEMPTS):
            sentence = generator.sentence(name, template)
            if sentence and sentence.in_range and sentence.units not in sentences:
                sentences[sentence.units] = sentence
                break
        else:
            if nonsense:
                continue
            raise PsylingError(
                f"{grammar.path}: {name}, template {number} gave no new sentence of {LENGTHS[0]} to "
                f"{LENGTHS[-1]} units and depth {DEPTHS[0]} to {DEPTHS[-1]} in {MAX_ATTEMPTS} attempts"
            )
    return list(sentences.values())
