"""What `psyling framings` varies and shows. The tasks that ask for a rating keep the question that people had."""

from psyling.scoring.study import main_metrics
from psyling.studies.adjective_noun.prompts import LEAD_INS
from psyling.studies.framings import Framings
from psyling_data.catalog import TaskSpec


def framings(task: TaskSpec) -> Framings:
    return Framings(list(LEAD_INS) if task.readout.only_reads else [], main_metrics(task))
