"""`psyling sentences`"""

import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from psyling.studies.pp_attachment.sentences import expand, read_quadruples, why_unusable
from psyling_data.errors import PsylingError
from psyling_data.io.output import as_csv, check_writable, write_whole
from psyling_data.studies.pp_attachment.quadruples import Quadruple


def build_sentences(path: Path, load: Callable[[], Any], out: Path) -> None:
    check_writable(out, inputs=[path])
    labelled = read_quadruples(path)
    usable = [(quadruple, label) for quadruple, label in labelled if not why_unusable(quadruple)]
    for reason, count in Counter(filter(None, (why_unusable(quadruple) for quadruple, _ in labelled))).items():
        print(f"Left out {count} of {len(labelled)} for {reason}.", file=sys.stderr)
    if not usable:
        raise PsylingError(f"{path}: no usable quadruples")
    sentences = expand([quadruple for quadruple, _ in usable], load().lm)
    rows = ([sentence, *quadruple, label] for sentence, (quadruple, label) in zip(sentences, usable, strict=True))
    write_whole(out, as_csv(["sentence", *Quadruple._fields, "label"], rows).encode())
