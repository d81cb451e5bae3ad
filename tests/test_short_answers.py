from pathlib import Path

import pytest
import yaml

from harness_ext.adjective_noun.replies import read_rating
from harness_ext.pp_attachment.replies import read_label

SETS = yaml.safe_load((Path(__file__).parent / "data/short_answers.yaml").read_bytes())


@pytest.mark.parametrize("replies", SETS, ids=lambda replies: replies["item"])
def test_a_reply_gets_its_reading_and_never_another(replies):
    read = {"label": read_label, "rating": read_rating}[replies["kind"]]
    misread = [
        (reply, found)
        for reply, reading, *unread in replies["replies"]
        if (found := read(reply, replies["item"])) != reading and not (unread and found is None)
    ]
    assert misread == []
