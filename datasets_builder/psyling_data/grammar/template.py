"""Templates: bracketed trees with slots, such as `(VP <*verb obj=$o> <np is=$o>)`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from nltk import Tree

_SLOT = re.compile(r"<(\**)\s*([\w-]+)((?:\s+[\w-]+!?=[^\s<>=]+)*)\s*>")
_GUARD = re.compile(r"<\$([\w-]+)=([^\s<>=$]+)>")
_WEIGHT = re.compile(r"\s*(\d+(?:\.\d+)?)x\s")
MAX_NESTING = 50


class Constraint(NamedTuple):
    """`feature=$variable` or `feature=value|value`; `!=` negates either."""

    feature: str
    negated: bool
    variable: str | None
    values: frozenset[str] | None


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    stars: int
    constraints: tuple[Constraint, ...]


@dataclass(frozen=True)
class Template:
    weight: float
    guards: tuple[tuple[str, frozenset[str]], ...]
    nodes: Tree
    slots: tuple[Slot, ...]  # in the order in which they are filled

    @property
    def variables(self) -> set[str]:
        in_slots = {c.variable for slot in self.slots for c in slot.constraints if c.variable}
        return in_slots | {variable for variable, _ in self.guards}


def _constraint(text: str) -> Constraint:
    feature, value = text.split("=")
    negated = feature.endswith("!")
    if value.startswith("$"):
        return Constraint(feature.rstrip("!"), negated, value[1:], None)
    return Constraint(feature.rstrip("!"), negated, None, frozenset(value.split("|")))


def parse_template(text: str) -> Template:
    """Raises ValueError for a template that is not well formed."""
    weight = _WEIGHT.match(text)
    guards = tuple((name, frozenset(values.split("|"))) for name, values in _GUARD.findall(text))
    body = _GUARD.sub("", text[weight.end() if weight else 0 :])
    slots: list[Slot] = []

    def read_leaf(leaf: str) -> Slot | str:
        if slot := _SLOT.fullmatch(leaf):
            slots.append(Slot(slot[2], len(slot[1]), tuple(map(_constraint, slot[3].split()))))
            return slots[-1]
        if set(leaf) & set("<>$="):
            raise ValueError(f"cannot read the slot {leaf}")
        return leaf

    if body.count("(") != body.count(")"):
        raise ValueError("its brackets do not balance")
    if weight and not float(weight[1]):
        raise ValueError("a weight must be above 0")
    nodes = Tree.fromstring(
        f"( {body})".replace("( ", "(TEMPLATE ", 1), read_leaf=read_leaf, leaf_pattern=r"<[^<>()]*>|[^\s()]+"
    )
    if nodes.height() > MAX_NESTING:
        raise ValueError(f"it is nested more than {MAX_NESTING} deep")
    for node in nodes.subtrees():
        if any(isinstance(child, str) for child in node) and (len(node) > 1 or node is nodes):
            raise ValueError("a word must stand alone under its tag, as in (DT the)")
    slots.sort(key=lambda slot: -slot.stars)
    return Template(float(weight[1]) if weight else 1.0, guards, nodes, tuple(slots))
