import pytest
import yaml
from support import ROOT

from psyling.studies.adjective_noun.replies import read_rating
from psyling.studies.garden_path.replies import read_yes_or_no
from psyling.studies.pp_attachment.replies import read_label

SETS = yaml.safe_load(((ROOT / "tests") / "data/short_answers.yaml").read_bytes())


@pytest.mark.parametrize("replies", SETS, ids=lambda replies: replies["item"])
def test_a_reply_gets_its_reading_and_never_another(replies):
    read = {"label": read_label, "rating": read_rating, "yes or no": read_yes_or_no}[replies["kind"]]
    misread = [
        (reply, found)
        for reply, reading, *unread in replies["replies"]
        if (found := read(reply, replies["item"])) != reading and not (unread and found is None)
    ]
    assert misread == []
