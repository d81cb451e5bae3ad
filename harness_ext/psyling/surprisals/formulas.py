"""SyntaxGym's formulas, such as `(5;%a%) - (5;%b%) > 0`. They are parsed, and never run as code."""

import math
import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from psyling_data.errors import PsylingError

MAX_LENGTH, MAX_NESTING = 10_000, 50

_TOKEN = re.compile(r"\s*(?:\(\s*([^;()]+?)\s*;\s*%([^%]*)%\s*\)|(\d+\.?\d*|\.\d+)|([][()<>=&|+-]))")
_CLOSING = {"(": ")", "[": "]"}


class RegionTerm(NamedTuple):
    region: str  # a number, a name, or * for the whole sentence
    condition: str


class _Operator(NamedTuple):
    precedence: int
    apply: Callable[[float, float], float]
    takes_truths: bool
    gives_truth: bool


_OPERATORS = {
    "|": _Operator(1, max, True, True),
    "&": _Operator(2, min, True, True),
    "<": _Operator(3, operator.lt, False, True),
    ">": _Operator(3, operator.gt, False, True),
    "=": _Operator(3, lambda a, b: abs(a - b) <= 1e-3 + 1e-5 * abs(b), False, True),  # SyntaxGym's tolerance
    "+": _Operator(4, operator.add, False, False),
    "-": _Operator(4, operator.sub, False, False),
}

Step = RegionTerm | float | _Operator


class Formula:
    """Held in postfix order, so that a long one needs no recursion to evaluate."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.steps: list[Step] = []
        self._tokens: list[RegionTerm | float | str] = []
        position = 0
        while position < len(self.text):
            token = len(self.text) <= MAX_LENGTH and _TOKEN.match(self.text, position)
            if not token:
                raise self._fault(f"cannot read it from character {position + 1}, or it has over {MAX_LENGTH:,}")
            region, condition, number, symbol = token.groups()
            self._tokens.append(RegionTerm(region, condition) if region else symbol or float(number))
            position = token.end()
        self._tokens.reverse()
        self.is_prediction = self._expression(0, 0)
        if self._tokens:
            raise self._fault("an operator or an opening bracket is missing")

    def _fault(self, reason: str) -> PsylingError:
        return PsylingError(f"the formula {self.text!r:.200}: {reason}")

    def _expression(self, above: int, depth: int) -> bool:
        """Reads operators that bind tighter than `above`, and says whether the value is a truth."""
        is_truth = self._operand(depth)
        while self._tokens and (found := _OPERATORS.get(str(self._tokens[-1]))) and found.precedence > above:
            self._tokens.pop()
            if {is_truth, self._expression(found.precedence, depth)} != {found.takes_truths}:
                raise self._fault("& and | join comparisons, and the other operators join numbers")
            self.steps.append(found)
            is_truth = found.gives_truth
        return is_truth

    def _operand(self, depth: int) -> bool:
        token = self._tokens.pop() if self._tokens else ""
        if depth > MAX_NESTING:
            raise self._fault(f"it is nested more than {MAX_NESTING} deep")
        if not isinstance(token, str):
            self.steps.append(token)
            return False
        if token == "-":
            self.steps.append(0.0)
            if self._operand(depth + 1):
                raise self._fault("a comparison cannot be negative")
            self.steps.append(_OPERATORS["-"])
            return False
        if token not in _CLOSING:
            raise self._fault("a value is missing")
        is_truth = self._expression(0, depth + 1)
        if not self._tokens or self._tokens.pop() != _CLOSING[token]:
            raise self._fault("a bracket is not closed")
        return is_truth

    @property
    def terms(self) -> list[RegionTerm]:
        return [step for step in self.steps if isinstance(step, RegionTerm)]

    def evaluate(self, value_of: Callable[[RegionTerm], float]) -> float:
        """A truth is 1 or 0. NaN if a value that it needs is missing."""
        stack: list[float] = []
        for step in self.steps:
            if isinstance(step, _Operator):
                right = stack.pop()
                stack.append(float(step.apply(stack.pop(), right)))
            else:
                stack.append(value_of(step) if isinstance(step, RegionTerm) else step)
                if math.isnan(stack[-1]):
                    return math.nan
        return stack[0]
