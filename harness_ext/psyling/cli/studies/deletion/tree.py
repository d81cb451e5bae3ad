"""`psyling tree`"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from psyling.studies.deletion.prompts import DeletionPrompt
from psyling.studies.deletion.sentence_tree import implied_tree, sentence_tests
from psyling.studies.deletion.tree_drawing import as_brackets, as_svg
from psyling_data.io.output import check_writable, write_whole


def show_tree(
    text: str,
    load: Callable[[], Any],
    code: str | None,
    framing: str,
    demonstrations: int,
    chat: bool,
    out: Path | None,
) -> None:
    code = code or ("zh" if re.search(r"[\u4e00-\u9fff]", text) else "en")
    tests, prompt = sentence_tests(text, code, demonstrations), DeletionPrompt(code, framing)
    words = tests[0].language.split(text)
    # Named after the sentence, so that one sentence's picture does not replace another's.
    out = out or Path(f"tree_{'_'.join(tests[0].row['units'])[:60]}.svg".replace("'", "").replace("’", ""))
    check_writable(out)
    root = implied_tree(tests, load().lm, prompt, chat)
    print(as_brackets(root, words))
    write_whole(out, as_svg(root, words).encode())
