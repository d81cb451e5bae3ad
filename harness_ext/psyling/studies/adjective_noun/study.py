"""The adjective-noun study."""

from psyling.scoring.study import Study
from psyling.studies.adjective_noun.responses import from_ratings
from psyling.studies.adjective_noun.scoring import ContrastScorer, SensibilityScorer
from psyling.studies.adjective_noun.survey import survey

STUDY = Study(
    scorer=lambda task: ContrastScorer if task.design == "contrast" else SensibilityScorer,
    options=("start", "adj_noun_prompt"),
    prompt_option="adj_noun_prompt",
    read_tables=from_ratings,
    survey=survey,
)
