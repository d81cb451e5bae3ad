"""Item records from tables of answers to the comprehension questions."""

import re
from dataclasses import replace

from psyling.responses.participants import placed_rows
from psyling.responses.response_set import ResponseSet, unknown_sentence
from psyling.responses.roles import refuse_the_key
from psyling.scoring.answer_tables import AnswerTables
from psyling.scoring.study import scorer_for
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError
from psyling_data.io.table import Columns
from psyling_data.readout import GENERATION
from psyling_data.studies.deletion.released import REPLY_COLUMNS

COLUMNS = Columns({**REPLY_COLUMNS, "question": ("question",)})


def _key(text: str) -> str:
    """Commas count, since one can undo a garden path."""
    return " ".join(re.findall(r"\w+|,", text.casefold()))


def from_answers(task: TaskSpec, tables: AnswerTables, resample: str | None, screen: bool | None) -> ResponseSet:
    """Two answers give no ground to flag anyone, so there is nothing to screen."""
    if task.readout.only_reads:
        raise PsylingError(f"{tables.paths[0]}: {task.name} scores a stored lm-eval run only")
    if resample == "participant":
        raise PsylingError(f"{tables.paths[0]}: answers are averaged for each question, and resampled by sentence set")
    responses = ResponseSet(scorer := scorer_for(replace(task, readout=GENERATION)))
    rows = {(_key(row["sentence"]), _key(row["question"])): row for row in scorer.rows.values()}
    for _, (where, cells), place in placed_rows(tables, COLUMNS):
        sentence = _key(cells["sentence"])
        if not (row := rows.get((sentence, _key(cells["question"])))):
            if all(known != sentence for known, _ in rows):
                raise unknown_sentence(where, task, cells["sentence"])
            raise PsylingError(f"{where}: {task.name} does not ask {cells['question']!r:.120} of this sentence")
        responses.records.append(scorer.record(row, [cells["reply"]], chat=True))
        responses.places.append(place)
    if all(record.score == 1 for record in responses.records):
        refuse_the_key(tables)
    responses.count_unanswered(len(rows) - len({record.test for record in responses.records}))
    return responses
