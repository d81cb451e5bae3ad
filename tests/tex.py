"""A real TeX, where there is one."""

import shutil
import subprocess

import pytest


def typeset(text, folder):
    """The log of a plain article that inputs the text."""
    if not shutil.which("pdflatex"):
        pytest.skip("needs pdflatex on the PATH")
    (folder / "part.tex").write_text(text, encoding="utf-8")
    (folder / "article.tex").write_text(r"\documentclass{article}\begin{document}\input{part}\end{document}")
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "article.tex"]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    log = (folder / "article.log").read_text(encoding="utf-8", errors="replace")
    assert done.returncode == 0, log[-1000:]
    return log
