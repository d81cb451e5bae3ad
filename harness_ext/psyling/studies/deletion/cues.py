"""The words by which a reply shows which of its pieces is the answer. Each language lists its own."""

import re
from dataclasses import dataclass
from functools import cache

from psyling_data.io.datafile import read_yaml
from psyling_data.text.language_files import LANGUAGES, built_in_languages

_GAP = r"[^\w.!?。！？]*"  # quotes, colons and line breaks, but not the end of a sentence


@dataclass(frozen=True)
class _CueFile:
    labelled: list[str]
    said_before: list[str]
    said_after: list[str]
    rejected_before: list[str]
    not_said_before: list[str]
    not_said_after: list[str]
    talked_about: list[str]
    fillers: list[str]
    reasons: list[str]


@dataclass(frozen=True)
class Cues:
    labelled: re.Pattern[str]
    said_before: re.Pattern[str]
    said_after: re.Pattern[str]
    rejected_before: re.Pattern[str]
    not_said_before: re.Pattern[str]
    not_said_after: re.Pattern[str]
    talked_about: re.Pattern[str]
    starts_piece: re.Pattern[str]
    ends_piece: re.Pattern[str]
    lead_in: re.Pattern[str]
    reason: re.Pattern[str]


@cache
def load_cues(code: str) -> Cues:
    """Models answer in English whatever they are asked in, so its cues always apply."""
    files = [
        read_yaml(LANGUAGES / name / "cues.yaml", _CueFile)
        for name in dict.fromkeys([code, "en"])
        if name in built_in_languages()
    ]

    def any_of(field: str) -> str:
        return "(?<![a-z])(?:" + "|".join(cue for file in files for cue in getattr(file, field)) + ")(?![a-z])"

    def pattern(source: str) -> re.Pattern[str]:
        return re.compile(source, re.IGNORECASE)

    fillers = f"(?:{_GAP}{any_of('fillers')}){{0,4}}"
    arrow = "[-=]+>|[→⇒➜➡]"
    says = f"(?:{any_of('said_before')}|{arrow})"
    same_clause = r"[^\w.!?。！？,，;；→>\n]*"
    return Cues(
        rejected_before=pattern(rf"{any_of('rejected_before')}{fillers}{same_clause}\Z"),
        labelled=pattern(rf"{any_of('labelled')}{fillers}{_GAP}\Z"),
        said_before=pattern(rf"{says}{fillers}{_GAP}\Z"),
        said_after=pattern(rf"[^\w\n]*{any_of('said_after')}"),
        not_said_before=pattern(rf"{any_of('not_said_before')}{fillers}{same_clause}\Z"),
        not_said_after=pattern(rf"[^\w\n.。,，(（]*{any_of('not_said_after')}"),
        talked_about=pattern(rf"[^\w\n]*{any_of('talked_about')}"),
        starts_piece=pattern(r"[\n:：.!?。！？|]\W*\Z|\*\Z"),
        ends_piece=pattern(rf"[^\w\n]*(?:\n|\Z|[.!?。！？*|]|{any_of('reasons')})|[^\w\n]*[(（—–]"),
        lead_in=pattern(rf"(?:{any_of('labelled')}|{says}){fillers}|[:：—]|\s[-–]\s"),
        reason=pattern(rf"[(（—–]|\s-\s|{any_of('reasons')}"),
    )
