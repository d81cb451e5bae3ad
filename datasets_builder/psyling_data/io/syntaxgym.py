"""Reads a SyntaxGym test suite."""

import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from psyling_data.errors import PsylingError
from psyling_data.io.datafile import first_fault
from psyling_data.io.table import read_text

_RELATIONS = {"greaterthan": ">", "lessthan": "<", "equals": "="}


class _Region(BaseModel):
    region_number: int
    content: str


class _Condition(BaseModel):
    condition_name: str
    regions: list[_Region]


class _Item(BaseModel):
    item_number: int
    conditions: list[_Condition]


class _Formula(BaseModel):
    formula: str


class _Comparison(BaseModel):
    """How the first suites wrote a prediction."""

    region_number: int
    l_operand: str
    relation: Literal["greaterthan", "lessthan", "equals"]
    r_operand: str

    @property
    def formula(self) -> str:
        left, right = (f"({self.region_number};%{name}%)" for name in (self.l_operand, self.r_operand))
        return f"{left} {_RELATIONS[self.relation]} {right}"


class _Meta(BaseModel):
    metric: Literal["sum", "mean", "median", "range", "max", "min"] = "sum"


class Suite(BaseModel):
    meta: _Meta = _Meta()
    region_meta: dict[int, str] = {}
    predictions: list[str | _Formula | _Comparison] = []
    items: list[_Item] = Field(min_length=1)

    @property
    def formulas(self) -> list[str]:
        return [prediction if isinstance(prediction, str) else prediction.formula for prediction in self.predictions]


def is_suite(path: Path) -> bool:
    """As opposed to a JSON list, or JSON Lines, whose second line starts another object."""
    text = read_text(path).lstrip()
    return text.startswith("{") and not re.match(r"[^\n]*\}\s*\n\s*\{", text)


def read_suite(path: Path) -> Suite:
    try:
        return Suite.model_validate_json(read_text(path))
    except ValidationError as error:
        raise PsylingError(f"{path}: not a SyntaxGym suite: {first_fault(error)}") from None
