"""Item files of Linger, a program for self-paced reading: a header, the sentence, and any questions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from psyling.surprisals.stimuli import WHOLE, Stimuli, Stimulus
from psyling_data.errors import PsylingError

_HEADER = re.compile(r"#\s*(\S+)\s+(\S+)\s+(\S+)")
_NUMBERED_HEADER = re.compile(r"#\s*\S+\s+\d+(?:\s+\S+)*(?<![.!?])")
_QUESTION = re.compile(r"\?\s*(.*?)(?:\s([YNyn]))?")

Lines = Sequence[tuple[str, str]]  # each filled line's place and text


@dataclass
class _Item:
    where: str
    experiment: str
    item: str
    condition: str
    lines: list[str] = field(default_factory=list)
    questions: list[tuple[str, str]] = field(default_factory=list)


def is_linger(lines: Lines) -> bool:
    """Linguists also put # and ? before odd sentences, which end as sentences do."""
    headers = [text for _, text in lines if _HEADER.fullmatch(text) and text[-1] not in ".!?"]
    is_asked = any(text.startswith("?") and text[-2:].upper() in (" Y", " N") for _, text in lines)
    return any(_NUMBERED_HEADER.fullmatch(text) for _, text in lines) or bool(headers and is_asked)


def _items(lines: Lines) -> list[_Item]:
    items: list[_Item] = []
    for where, text in lines:
        if header := _HEADER.fullmatch(text):
            items.append(_Item(where, header[1], header[2], header[3]))
        elif text.startswith("#") or not items:
            raise PsylingError(f"{where}: an item of a Linger file starts with '# experiment item condition'")
        elif question := _QUESTION.fullmatch(text):
            items[-1].questions.append((question[1].strip(), question[2] or ""))
        elif items[-1].questions:
            raise PsylingError(f"{where}: text after a question; a new item needs '# experiment item condition'")
        else:
            items[-1].lines.append(text)
    return items


def _shown(text: str) -> str:
    """Without the marks that group words on the screen, or tag them."""
    return re.sub(r"[_|]", " ", re.sub(r"(?<=\S)@\w+(?![\w.]*\.\w)", "", text))


def from_linger(lines: Lines) -> Stimuli:
    """Where experiments share item numbers or condition names, those get the experiment's name before them."""
    items = _items(lines)
    share_items = len({(own.experiment, own.item) for own in items}) > len({own.item for own in items})
    share_conditions = len({(own.experiment, own.condition) for own in items}) > len({own.condition for own in items})
    sentences, groups = [], defaultdict[str, dict[str, None]](dict)
    for own in items:
        item = f"{own.experiment}/{own.item}" if share_items else own.item
        condition = f"{own.experiment}/{own.condition}" if share_conditions else own.condition
        groups[own.experiment][condition] = None
        row = (own.experiment, *(" | ".join(question[part] for question in own.questions) for part in (0, 1)))
        sentences.append(Stimulus(own.where, item, condition, {WHOLE: _shown(" ".join(own.lines))}, rows=[row]))
    passed = {"experiment": 0, "question": 1, "answer": 2}
    return Stimuli(sentences, passed=passed, groups=list(map(list, groups.values())))
