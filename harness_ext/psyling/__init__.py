"""Tests language models the way psycholinguists test people.

    import psyling

    model = psyling.load_model("openai-community/gpt2")
    psyling.run(model, tasks=["garden_path"]).scores
    psyling.surprisal(["The horse raced past the barn fell."], model).words

Each name is imported when it is first used, since torch takes seconds.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from psyling_data import VERSION as __version__
from psyling_data.errors import PsylingError

_HOMES = {
    "runner.model": ("load_model", "Model"),
    "runner.run": ("run", "RunError"),
    "runner.callback": ("TrainerCallback",),
    "results.collection": ("load_results", "Results"),
    "results.comparison": ("compare", "Comparison"),
    "responses.report": ("score", "Report"),
    "surprisals.analysis": ("surprisal", "Surprisals"),
    "scoring.citations": ("Methods",),
}
__all__ = [
    "Comparison",
    "Methods",
    "Model",
    "PsylingError",
    "Report",
    "Results",
    "RunError",
    "Surprisals",
    "TrainerCallback",
    "__version__",
    "compare",
    "load_model",
    "load_results",
    "run",
    "score",
    "surprisal",
]

if TYPE_CHECKING:
    from psyling.responses.report import Report, score
    from psyling.results.collection import Results, load_results
    from psyling.results.comparison import Comparison, compare
    from psyling.runner.callback import TrainerCallback
    from psyling.runner.model import Model, load_model
    from psyling.runner.run import RunError, run
    from psyling.scoring.citations import Methods
    from psyling.surprisals.analysis import Surprisals, surprisal
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
