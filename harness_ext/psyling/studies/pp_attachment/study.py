"""The PP attachment study."""

from psyling.scoring.study import Study
from psyling.studies.pp_attachment.responses import TREE_SUFFIXES, from_labels_or_trees
from psyling.studies.pp_attachment.scoring import AttachmentScorer
from psyling.studies.pp_attachment.survey import survey

STUDY = Study(
    scorer=lambda task: AttachmentScorer,
    options=("pp_prompt",),
    prompt_option="pp_prompt",
    read_tables=from_labels_or_trees,
    table_suffixes=TREE_SUFFIXES,
    survey=survey,
)
