"""Reads a language's grammar and checks it against its lexicon."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, Field

from psyling_data.errors import PsylingError
from psyling_data.grammar.lexicon import Entry, read_lexicon
from psyling_data.grammar.template import Slot, Template, parse_template
from psyling_data.io.datafile import read_yaml


class Sandhi(BaseModel, extra="forbid"):
    """A word that changes before certain others, as "a" does."""

    word: str
    before: re.Pattern[str]
    becomes: str


class StandIn(BaseModel, extra="forbid"):
    """In nonsense, which words take the place of a category's words."""

    category: str
    same: frozenset[str] = frozenset()  # classes that are syntactic, such as "mass"
    agree: frozenset[str] = frozenset()  # features that other words must agree with, such as the classifier


class _GrammarFile(BaseModel, extra="forbid"):
    constructions: dict[str, list[str]] = Field(min_length=1)
    twins: dict[str, list[str]] = {}
    rules: dict[str, list[str]] = {}
    sandhi: list[Sandhi] = []
    nonsense: dict[str, StandIn] = {}


@dataclass(frozen=True)
class Grammar:
    path: Path
    constructions: dict[str, list[Template]]
    twins: dict[str, list[Template]]  # constructions whose sentences often share an outline
    rules: dict[str, list[Template]]
    lexicon: dict[str, list[Entry]]
    sandhi: list[Sandhi]
    nonsense: dict[str, StandIn]


def read_grammar(folder: Path) -> Grammar:
    path = folder / "grammar.yaml"
    file = read_yaml(path, _GrammarFile)
    lexicon = read_lexicon(folder / "lexicon.yaml")

    def parse(name: str, texts: list[str]) -> list[Template]:
        if not texts:
            raise PsylingError(f"{path}: {name} has no templates")
        templates = []
        for number, text in enumerate(texts, 1):
            try:
                templates.append(parse_template(text))
            except ValueError as error:
                raise PsylingError(f"{path}: {name}, template {number}: {str(error).splitlines()[0]}") from None
        return templates

    constructions = {name: parse(name, texts) for name, texts in file.constructions.items()}
    twins = {name: parse(name, texts) for name, texts in file.twins.items()} or constructions
    rules = {name: parse(name, texts) for name, texts in file.rules.items()}
    if both := sorted(rules.keys() & lexicon.keys()):
        raise PsylingError(f"{path}: '{both[0]}' is both a rule and a category of the lexicon")
    if unknown := sorted({*file.nonsense, *(s.category for s in file.nonsense.values())} - lexicon.keys()):
        raise PsylingError(f"{path}: nonsense: there is no category '{unknown[0]}'")
    grammar = Grammar(path, constructions, twins, rules, lexicon, file.sandhi, file.nonsense)
    _check_slots(grammar)
    return grammar


def _check_slots(grammar: Grammar) -> None:
    """A misspelt name would otherwise switch a restriction off, or a template, in silence."""
    variables = {name: set().union(*(t.variables for t in rule)) for name, rule in grammar.rules.items()}
    values: dict[tuple[str, str], set[str]] = {}
    for category, entries in grammar.lexicon.items():
        for entry in entries:
            for feature, held in entry.features.items():
                values.setdefault((category, feature), set()).update(held)

    def fault(slot: Slot) -> str | None:
        if slot.name not in grammar.rules and slot.name not in grammar.lexicon:
            return f"there is no rule or category '{slot.name}'"
        for feature, negated, _, wanted in slot.constraints:
            if slot.name in grammar.rules:
                if negated:
                    return f"'!=' works on categories, and '{slot.name}' is a rule"
                if feature not in variables[slot.name]:
                    return f"the rule '{slot.name}' does not use ${feature}"
            elif (slot.name, feature) not in values:
                return f"no {slot.name} has the feature '{feature}'"
            elif wanted and (unknown := wanted - values[slot.name, feature]):
                return f"no {slot.name} has {feature}={min(unknown)}"
        return None

    for name, templates in [*grammar.constructions.items(), *grammar.twins.items(), *grammar.rules.items()]:
        for number, template in enumerate(templates, 1):
            if message := next(filter(None, map(fault, template.slots)), None):
                raise PsylingError(f"{grammar.path}: {name}, template {number}: {message}")
