"""Reads a YAML data file into a validated record."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from psyling_data.errors import PsylingError

Record = TypeVar("Record")


class _TextLoader(yaml.CBaseLoader):
    """Keeps every scalar as text, so that "no", "on" and "null" stay words."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        # PyYAML would keep only the last of two equal keys, and lose a rule in silence.
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is given twice", key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))


def read_yaml(path: Path, kind: type[Record], section: str | None = None) -> Record:
    try:
        content = yaml.load(path.read_bytes(), _TextLoader)
        if section and not (isinstance(content, dict) and section in content):
            raise PsylingError(f"{path}: no section '{section}'")
        return TypeAdapter(kind).validate_python(content[section] if section else content)
    except OSError as error:
        raise PsylingError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PsylingError(f"{path}, line {line}: {error.problem}") from None
    except yaml.YAMLError:
        raise PsylingError(f"{path}: not UTF-8 text") from None
    except ValidationError as error:
        raise PsylingError(f"{path}: {f'{section}.' if section else ''}{first_fault(error)}") from None
