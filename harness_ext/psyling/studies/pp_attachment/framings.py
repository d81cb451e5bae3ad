"""What `psyling framings` varies and shows. The clefts take no prompt, so only the labels' metrics can differ."""

from psyling.studies.framings import Framings
from psyling.studies.pp_attachment.prompts import prompt_names
from psyling_data.catalog import TaskSpec

_SHOWN = ("centred_balanced_acc", "balanced_acc", "acc", "noun_rate", "invalid_rate")


def framings(task: TaskSpec) -> Framings:
    prefix = "" if task.readout.generates else "label_"
    return Framings(prompt_names(task), [prefix + metric for metric in _SHOWN])
