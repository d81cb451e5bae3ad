"""Renders the site. It asks for nothing outside its own folder."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import jinja2

from psyling.display.tables import interval_text, number_text
from psyling.results.finding import find_results
from psyling.results.reproduction import commands
from psyling.scoring.study import metrics_of
from psyling_data import VERSION
from psyling_data.catalog import BOARDS, catalog, studies
from psyling_data.errors import PsylingError
from psyling_data.io.output import check_folder, write_folder
from psyling_leaderboard.boards import ON_THE_FRONT_PAGE, Board, boards_of, front_boards
from psyling_leaderboard.downloads import BASELINES, FORMATS, all_scores, board_files, rank_text
from psyling_leaderboard.figures.shared import Picture
from psyling_leaderboard.figures.trends import count_text, trends
from psyling_leaderboard.model_pages import shown_items, shows_text, stimuli_script, study_module
from psyling_leaderboard.models import Model, models_of
from psyling_leaderboard.rankings import STYLES, Ranking, own_rankings, rankings_of
from psyling_leaderboard.scales import scale_of

MANIFEST = ".psyling-site.json"
SIZES = {"under 200M": 2e8, "200M to 1B": 1e9, "1B to 10B": 1e10, "over 10B": 1e15}
Files = Iterator[tuple[str, str | bytes]]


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
        "number": lambda value, digits=3: number_text(value, digits).replace("-", "−"),
        "interval": lambda bounds: interval_text(bounds).replace("-", "−"),
        "rank": rank_text,
        "scale": scale_of,
        "at_brackets": re.compile(r"[\[\]]").split,
        "size": lambda parameters: count_text(parameters) if parameters else "",
        "size_class": lambda size: next((name for name, most in SIZES.items() if size and size < most), "unknown"),
    }
    environment.globals |= {
        "version": VERSION,
        "studies": studies(),
        "catalog": catalog(),
        "boards": boards,
        "board_titles": BOARDS,
        "commands": commands,
        "metrics_of": metrics_of,
        "front": ON_THE_FRONT_PAGE,
        "baseline_titles": BASELINES,
        "formats": FORMATS,
        "sizes": [*SIZES, "unknown"],
        "styles": STYLES,
    }
    return environment


def _pictures(study: str, rankings: Sequence[Ranking]) -> Iterator[Picture]:
    """Of the runs in standard form."""
    if standard := [ranking for ranking in rankings if not ranking.variant.departures]:
        if own := study_module("figures", study):
            yield from own.pictures(standard)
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
    sections = dict(sorted(by_name.items(), key=lambda item: [*in_board, item[0]].index(item[0])))
    yield f"{study}.html", template.render(key=study, study=studies()[study], sections=sections, figures=captions)


def _model_files(
    scores: Mapping[Model, Sequence[Ranking]], rankings: Sequence[Ranking], template: jinja2.Template
) -> Files:
    written, anchors = set(), {ranking.anchor for ranking in rankings}
    for model, own in scores.items():
        shown = sorted(filter(shows_text, model.results), key=lambda result: not result.task.readout.is_choice)
        for result in shown:
            if result.task.name not in written:
                written.add(result.task.name)
                yield f"items/{result.task.name}.js", stimuli_script(result)
        items = list(map(shown_items, shown))
        yield f"models/{model.slug}.html", template.render(model=model, scores=own, anchors=anchors, items=items)


def _site_files(models: Sequence[Model]) -> Files:
    rankings = rankings_of(models)
    boards = boards_of(rankings)
    scores = {model: own_rankings(model, rankings) for model in models}
    page = _templates(boards).get_template
    overview = partial(page("overview.html").render, rankings=rankings)
    yield "index.html", overview(shown=front_boards(boards), title="Leaderboard")
    for board in boards:
        yield f"{board.slug}.html", overview(shown={board.group: board}, title=board.title)
        yield from ((f"tables/{name}", text) for name, text in board_files(board).items())
    yield "tables/all-scores.csv", all_scores(scores)
    for study in studies():
        yield from _study_files(study, rankings, page("study.html"))
    yield from _model_files(scores, rankings, page("model.html"))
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
    models = models_of(find_results(paths))
    files = {name: content.encode() if isinstance(content, str) else content for name, content in _site_files(models)}
    write_folder(out, {MANIFEST: json.dumps({"format": 1, "files": list(files)}).encode()} | files, earlier)
    return len(models)
