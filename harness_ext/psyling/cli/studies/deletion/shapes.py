"""`psyling shapes`"""

from functools import partial
from pathlib import Path

from psyling.cli.figure_option import check_figure, write_figure
from psyling.display.tables import interval_text, number_text, p_text, print_table
from psyling.responses.files import read_responses
from psyling.stats.estimates import difference
from psyling.studies.deletion.shape_drawing import draw_averaged_trees
from psyling.studies.deletion.tree_metrics import TreeScorer
from psyling.studies.deletion.tree_shape import IMPLIED, mean_size, shapes
from psyling_data.catalog import TaskSpec
from psyling_data.errors import PsylingError


def show_shapes(task: TaskSpec, paths: list[Path], figure: Path | None) -> None:
    if figure:
        check_figure(figure)
    responses = read_responses(task, paths, None, None)
    assert isinstance(responses.scorer, TreeScorer)
    if not (found := shapes(responses.scorer, responses.records)):
        raise PsylingError(f"{paths[0]}: no answer deletes two units in a row, so there are no trees")
    rows = []
    for size in ("depth", "width"):
        implied = mean_size(found[IMPLIED], size)
        for kind, own in found.items():
            measure = mean_size(own, size)
            gap = None if kind == IMPLIED else difference(implied, measure, paired=True)
            tested = [number_text(gap.value), interval_text(gap.interval), p_text(gap.p)] if gap else []
            rows.append([size, kind, measure.estimate, *tested])
    print_table(["", "trees", "mean", "implied less these", "95% interval", "p"], rows)
    print(f"\n{len(found[IMPLIED])} sentence(s) have an implied tree.")
    if figure:
        write_figure(figure, partial(draw_averaged_trees, found))
