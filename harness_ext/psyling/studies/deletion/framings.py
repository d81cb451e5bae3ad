"""What `psyling framings` varies and shows: the stories of the task's language."""

from psyling.studies.deletion.prompts import framing_names
from psyling.studies.framings import Framings
from psyling_data.catalog import TaskSpec

SHOWN = (
    "analogy_gain",
    "structure_gain",
    "tree_f1_gain",
    "human_tree_f1",
    "plausibility_effect",
    "constituent_rate",
    "invalid_rate",
)


def framings(task: TaskSpec) -> Framings:
    return Framings(framing_names(task.language), SHOWN)
