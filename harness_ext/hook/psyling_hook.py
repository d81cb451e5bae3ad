"""Plugs psyling into lm-eval, which has no entry points for tasks.

A .pth file imports this module at every start of Python, so it imports nothing until lm-eval is imported.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

EXTENDED_MODULES = (
    "lm_eval.tasks.manager",
    "lm_eval.evaluator",
    "lm_eval.models",
    "lm_eval.models.huggingface",
    "lm_eval._cli.harness",
)


def _extend(module: ModuleType) -> None:
    try:
        from psyling.lmeval.plugin import extend
    except (ImportError, OSError):  # an editable install whose checkout has moved must not break lm-eval
        return
    extend(module)


class _Finder:
    """Leaves the finding to the other finders, and extends the module once it has run."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in EXTENDED_MODULES:
            return None
        finders = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_extend(module: ModuleType) -> None:
                run(module)
                if module.__name__ == name:
                    _extend(module)

            spec.loader.exec_module = run_and_extend  # type: ignore[method-assign]
        return spec


sys.meta_path.insert(0, _Finder())
for _name in EXTENDED_MODULES:
    if _name in sys.modules:
        _extend(sys.modules[_name])
