"""The garden-path study."""

from psyling.scoring.study import Study
from psyling.studies.garden_path.scoring import GardenPathScorer, ReadingTimeScorer

STUDY = Study(scorer=lambda task: ReadingTimeScorer if task.design == "sap" else GardenPathScorer, options=("start",))
