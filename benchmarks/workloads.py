"""The requests that the backends are timed on."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import datasets
from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask
from lm_eval.tasks import TaskManager

from psyling.backends.trie import Trie
from psyling.lmeval.plugin import task_folder
from psyling_data.grammar.rules import read_grammar
from psyling_data.studies.adjective_noun.rows import rated_rows
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.text.language_files import LANGUAGES


def _ours(name: str, lm: Any, tests: int) -> list[Instance]:
    task = TaskManager(include_path=task_folder(), include_defaults=False).load(name)["tasks"][name]
    task.use_psyling_backend(lm)
    task.build_all_requests(samples=list(range(360, 360 + tests)))  # the backends were tuned on the first tests
    return list(task.instances)


def _likelihoods(pairs: list[tuple[str, str]]) -> list[Instance]:
    return [Instance("loglikelihood", {}, pair, 0) for pair in pairs]


def trie_of(lm: Any, requests: Sequence[Instance]) -> Trie:
    contexts, continuations = lm.encode_pairs(*zip(*(request.args for request in requests), strict=True))
    return Trie(contexts, continuations, lm.max_length + 1)


def choice(lm: Any, scale: int) -> list[Instance]:
    return _ours("constituency_deletion_en_choice", lm, 6 * scale)


def generation(lm: Any, scale: int) -> list[Instance]:
    return _ours("constituency_deletion_en", lm, 96 * scale)


def word_pairs(_: Any, scale: int) -> list[Instance]:
    random = Random(0)
    words = sorted({entry.word for entries in read_grammar(LANGUAGES / "en").lexicon.values() for entry in entries})
    pairs = [(first, f" {second}") for first in random.sample(words, 650) for second in words]
    return _likelihoods(random.sample(pairs, 10_000 * scale))


def rated_pairs(_: Any, scale: int) -> list[Instance]:
    """The 9,907 rated adjective-noun pairs. Downloads them."""
    return _likelihoods([(row["adjective"], f" {row['noun']}") for row in rated_rows()])


def five_shot(_: Any, scale: int) -> list[Instance]:
    """An ordinary lm-eval task. Each question draws its own five examples, so only its four options share them."""
    random, sentences = Random(0), [s.text.split() for s in grammar_pool("en", 7) if len(s.units) > 7]
    docs = [
        {
            "q": f"Complete: {' '.join(words[:-3])}",
            "options": [" ".join(s[-3:]) for s in [words, *random.sample(sentences, 3)]],
        }
        for words in sentences
    ]
    config = {"task": "endings", "output_type": "multiple_choice", "num_fewshot": 5, "test_split": "test"}
    config |= {"doc_to_text": "q", "doc_to_choice": "options", "doc_to_target": 0}
    task = ConfigurableTask(config=config | {"custom_dataset": lambda **_: {"test": datasets.Dataset.from_list(docs)}})
    task.set_fewshot_seed(0)
    task.build_all_requests(limit=20 * scale)
    return list(task.instances)


def nothing_shared(_: Any, scale: int) -> list[Instance]:
    """Equal lengths and every token scored, which leaves the stock backend no waste."""
    random, words = Random(0), [word for sentence in grammar_pool("en", 7) for word in sentence.units]
    texts = (words[start : start + 40] for start in random.sample(range(len(words) - 40), 100 * scale))
    return _likelihoods([(str(number), " " + " ".join(text)) for number, text in enumerate(texts)])


WORKLOADS: dict[str, Callable[[Any, int], list[Instance]]] = {
    work.__name__: work for work in (choice, word_pairs, rated_pairs, generation, five_shot, nothing_shared)
}
