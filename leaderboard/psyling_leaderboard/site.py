"""Renders the site. It asks for nothing outside its own folder."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import jinja2

from psyling.display.tables import interval_text, number_text
from psyling.results.finding import by_model, find_results
from psyling.results.reproduction import commands
from psyling_data import VERSION
from psyling_data.catalog import catalog, studies
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_folder, write_folder
from psyling_leaderboard.boards import Board, boards_of, front_board
from psyling_leaderboard.downloads import BASELINES, FORMATS, all_scores, board_files, rank_text
from psyling_leaderboard.figures.shared import Picture, trends
from psyling_leaderboard.model_pages import item_columns, shows_text, stimuli_script
from psyling_leaderboard.rankings import STYLES, Model, Ranking, Variant, rankings_of

MANIFEST = ".psyling-site.json"
SIZES = {"under 200M": 2e8, "200M to 1B": 1e9, "1B to 10B": 1e10, "over 10B": 1e15}
Files = Iterator[tuple[str, str | bytes]]


def _size_text(parameters: int | None) -> str:
    if not parameters:
        return ""
    return f"{parameters / 1e9:.1f}B" if parameters >= 1e9 else f"{parameters / 1e6:.{int(parameters < 1e7)}f}M"


def _scale(ranking: Ranking) -> tuple[float, float]:
    """The ends of a column's bars."""
    scores = [standing.score for standing in ranking.standings.values()]
    values = [end for score in scores for end in score.interval or ()]
    values += [value for baseline in ranking.baselines if (value := baseline.value(ranking.metric)) is not None]
    return min(values, default=0), max(values, default=1) + 1e-9


def _templates(boards: Sequence[Board]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "number": lambda value: number_text(value).replace("-", "−"),
        "interval": lambda bounds: interval_text(bounds).replace("-", "−"),
        "rank": rank_text,
        "size": _size_text,
        "size_class": lambda size: next((name for name, most in SIZES.items() if size and size < most), "unknown"),
    }
    environment.globals |= {
        "version": VERSION,
        "studies": studies(),
        "catalog": catalog(),
        "boards": boards,
        "scale_of": _scale,
        "baseline_titles": BASELINES,
        "formats": FORMATS,
        "sizes": [*SIZES, "unknown"],
        "styles": STYLES,
    }
    return environment


def _pictures(study: str, rankings: Sequence[Ranking]) -> Iterator[Picture]:
    """Of the runs in standard form."""
    if standard := [ranking for ranking in rankings if not ranking.variant.departures]:
        if find_spec(module := f"psyling_leaderboard.figures.{study}"):
            yield from import_module(module).pictures(standard)
        if standard[0].is_ranked:
            yield from trends(standard)


def _study_files(study: str, rankings: Sequence[Ranking], template: jinja2.Template) -> Files:
    by_name = defaultdict(list)
    for ranking in rankings:
        if ranking.task.study == study:
            by_name[ranking.name].append(ranking)
    captions: dict[str, dict[str, str]] = defaultdict(dict)
    for name, own in by_name.items():
        for number, (caption, svg) in enumerate(_pictures(study, own), 1):
            captions[name][path := f"figures/{name}-{number}.svg"] = caption
            yield path, svg
    in_board = [name for names in studies()[study].boards.values() for name in names]
    sections = dict(sorted(by_name.items(), key=lambda item: item[0] not in in_board))
    yield f"{study}.html", template.render(key=study, study=studies()[study], sections=sections, figures=captions)


def _model_files(models: Sequence[Model], template: jinja2.Template) -> Files:
    written = set()
    for model in models:
        shown: list[dict[str, Any]] = []
        for result in sorted(filter(shows_text, model.results), key=lambda result: not result.task.readout.is_choice):
            shown.append(
                {"task": result.task.name, "variant": str(Variant.of(result)), "columns": item_columns(result)}
            )
            if result.task.name not in written:
                written.add(result.task.name)
                yield f"items/{result.task.name}.js", stimuli_script(result)
        runs = [(result, Variant.of(result)) for result in model.results]
        yield (
            f"models/{model.slug}.html",
            template.render(model=model, runs=runs, commands=commands(model.results), items=shown),
        )


def _site_files(models: dict[str, Model]) -> Files:
    rankings = rankings_of(models)
    boards = boards_of(rankings)
    templates = _templates(boards)
    page = templates.get_template
    on_boards = {column.ranking for board in boards for column in board.columns}
    others = [ranking for ranking in rankings if ranking not in on_boards]
    yield "index.html", page("overview.html").render(board=front_board(boards), others=others)
    for board in boards:
        yield f"{board.slug}.html", page("overview.html").render(board=board, others=others)
        yield from ((f"tables/{name}", text) for name, text in board_files(board).items())
    yield "tables/all-scores.csv", all_scores(models.values())
    for study in studies():
        yield from _study_files(study, rankings, page("study.html"))
    yield from _model_files(list(models.values()), page("model.html"))
    yield from (
        (f"assets/{file.name}", file.read_bytes()) for file in sorted((Path(__file__).parent / "assets").iterdir())
    )
    yield ".nojekyll", ""


def _earlier_files(out: Path) -> list[str]:
    if not (out / MANIFEST).exists():
        return []
    try:
        return [MANIFEST, *map(str, json.loads((out / MANIFEST).read_bytes())["files"])]
    except (OSError, ValueError, LookupError, TypeError):
        raise PsylingError(f"{out / MANIFEST}: damaged; name a new folder") from None


def build_site(paths: Sequence[Path], out: Path) -> int:
    """Gives the number of models."""
    check_folder(out, earlier := _earlier_files(out))
    models = {label: Model(label, results) for label, results in by_model(find_results(paths)).items()}
    files = {name: content.encode() if isinstance(content, str) else content for name, content in _site_files(models)}
    write_folder(out, {MANIFEST: json.dumps({"format": 1, "files": list(files)}).encode()} | files, earlier)
    return len(models)
