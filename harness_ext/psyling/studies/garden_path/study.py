"""The garden-path study."""

from psyling.scoring.scorer import Scorer
from psyling.scoring.study import Study
from psyling.studies.garden_path.question_scoring import QuestionScorer
from psyling.studies.garden_path.responses import from_answers
from psyling.studies.garden_path.scoring import GardenPathScorer, ReadingTimeScorer
from psyling.studies.garden_path.survey import survey
from psyling_data.catalog import TaskSpec


def _scorer(task: TaskSpec) -> type[Scorer]:
    by_sentences: dict[str, type[Scorer]] = {"questions": QuestionScorer, "sap": ReadingTimeScorer}
    return by_sentences.get(task.sentences, GardenPathScorer)


STUDY = Study(scorer=_scorer, options=("start",), read_tables=from_answers, survey=survey)
