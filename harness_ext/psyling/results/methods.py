"""Says how stored results were got."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from psyling.display.latex import latex_text
from psyling.results.result import Result
from psyling.scoring.citations import Methods, cite, listed
from psyling.scoring.study import scorer_for
from psyling_data.catalog import studies
from psyling_data.readout import Readout


def adjustment_sentences(readouts: Sequence[Readout]) -> Iterator[str]:
    if any(readout.masking for readout in readouts):
        yield f"Masked models were scored by within-word left-to-right pseudo-likelihood{cite('kauf2023')}."
    if any(readout.word_boundary for readout in readouts):
        yield f"The word-boundary correction{cite('oh2024', 'pimentel2024')} charged each space to the word before it."


def _model(label: str, results: Sequence[Result]) -> str:
    models = [result.header.model for result in results]
    details = [f"weights {model.sha[:12]}" for model in models if model.sha]
    details += [f"served as {version}" for model in models for version in model.served_as]
    precisions = (result.header.signature.precision.partition("+")[0] for result in results)
    details += [precision for precision in precisions if precision != "unknown"]
    if chats := sum(result.header.signature.is_chat for result in results):
        asked = sum(not result.task.readout.only_reads for result in results)
        details.append("chat prompts" if chats == asked else "chat prompts in some runs")
    return latex_text(f"{label} ({', '.join(dict.fromkeys(details))})" if details else label)


def _how(readout: Readout) -> str:
    if readout.is_trained:
        return "the trained system's own output"
    if not readout.generates:
        return "likelihoods"
    decodings = {"greedy": "greedy replies", "provider": "replies sampled at the provider's fixed temperature"}
    replies = decodings.get(str(readout.decoding), f"replies decoded with the settings {readout.decoding}")
    return f"{replies} of at most {readout.token_limit} tokens" if readout.token_limit else replies


def _task(result: Result) -> str:
    signature = result.header.signature
    details = [f"version {signature.version}", *(f"{k} {v}" for k, v in result.departures.items() if k != "version")]
    return latex_text(f"{result.task.name} ({', '.join(details)})")


def _study_sentences(results: Sequence[Result]) -> Iterator[str]:
    study = studies()[results[0].task.study]
    title = study.title if study.title[1:2].isupper() else study.title.lower()
    how = listed(_how(result.header.signature.readout) for result in results)
    yield f"For {latex_text(title)}{cite(*study.cites)} we ran {listed(map(_task, results))}, from {how}."
    for material in dict.fromkeys(
        r.task.material for r in results if r.task.material.is_built_in or r.has_standard_data
    ):
        if material.is_built_in:
            yield "The built-in stimuli are model-written and model-labelled."
        else:
            credit = f"Stimuli: {latex_text(material.credit)}{cite(*material.cites)}."
            yield f"{credit} {latex_text(material.corrections)}".strip()
    if any(not (r.task.material.is_built_in or r.has_standard_data) for r in results):
        yield "Runs marked with their data had other rows than the task's standard ones."
    for task in dict.fromkeys(r.task for r in results if "version" not in r.departures):
        scorer = scorer_for(task, [])
        metric = scorer.metrics[scorer.main[0]]
        meaning = metric.meaning[0].lower() + metric.meaning[1:]
        yield latex_text(f"We report {metric.name}, with the {scorer.unit} as the independent unit: {meaning}")


def run_methods(models: Mapping[str, Sequence[Result]]) -> Methods:
    results = [result for own in models.values() for result in own]
    versions = listed(latex_text(result.header.psyling) for result in results)
    sentences = [
        f"We evaluated {listed(_model(*model) for model in models.items())} with psyling {versions}{cite('psyling')}, "
        f"a plugin for the Language Model Evaluation Harness{cite('gao2024')}."
    ]
    by_study = defaultdict(list)
    for result in results:
        by_study[result.task.study].append(result)
    for own in by_study.values():
        sentences += dict.fromkeys(_study_sentences(own))
    sentences += adjustment_sentences([result.header.signature.readout for result in results])
    notes = [f"{label} on {r.task.name}: {r.note}" for label, own in models.items() for r in own if r.note]
    if notes:
        sentences.append(
            "Refusals counted as invalid answers, and items with a cut-off or failed reply were left out "
            f"({latex_text('; '.join(notes))})."
        )
    if any(result.has_items for result in results):
        sentences.append(
            f"Intervals are 95\\% bias-corrected and accelerated bootstrap intervals{cite('efron1994')} over the "
            "independent units."
        )
    if not all(result.has_items for result in results):
        sentences.append("For runs without stored items, intervals are 1.96 jackknife standard errors to each side.")
    return Methods(" ".join(sentences))
