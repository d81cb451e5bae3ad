"""What all designs share, and the paper's Experiment 1a."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random

from psyling_data.errors import PsylingError
from psyling_data.text.language import Language
from psyling_data.text.sentence import Phrase, Sentence
from psyling_data.text.spans import Span

TESTS_PER_RUN = 24
RUNS = 30
GREATEST_OPENING_SHARE = 0.4
TOO_FEW = f"too few suitable sentences for a run of {TESTS_PER_RUN} different tests"

PhraseType = tuple[str, str]
NP_IN_VP = "NP", "VP"


@dataclass(frozen=True)
class Demonstration:
    sentence: Sentence
    deleted: Phrase


@dataclass(frozen=True)
class Trial:
    sentence: Sentence
    demonstration: Demonstration
    condition: str
    run: int | None = None  # where the runs do not simply follow each other
    pair: int | None = None
    earnings: Mapping[Span, int] = field(default_factory=dict)  # towards the analogy gain


Draw = Callable[[set[str]], Trial | None]  # given the sentences that the run has had


class Deck:
    """Deals every sentence once before it deals any again."""

    def __init__(self, sentences: Iterable[Sentence], random: Random) -> None:
        self.sentences, self.random = list(sentences), random
        self.undealt: deque[Sentence] = deque()

    def deal(self, taken: set[str]) -> Sentence | None:
        """The next sentence whose text is not taken, if there is one."""
        for _ in range(2):
            for sentence in self.undealt:
                if sentence.text not in taken:
                    self.undealt.remove(sentence)
                    return sentence
            self.undealt = deque(self.random.sample(self.sentences, len(self.sentences)))
        return None


def fill_runs(pattern: list[Draw]) -> list[Trial]:
    """The conditions take turns, so that any prefix of the tests is a balanced sample."""
    trials = []
    for _ in range(RUNS):
        taken: set[str] = set()
        for position in range(TESTS_PER_RUN):
            trial = pattern[position % len(pattern)](taken)
            if trial is None:
                raise PsylingError(TOO_FEW)
            taken.add(trial.sentence.text)
            trials.append(trial)
    return trials


def phrases_by_type(pool: list[Sentence], wanted: Callable[[Phrase], bool]) -> dict[PhraseType, list[Demonstration]]:
    by_type = defaultdict(list)
    for sentence in pool:
        for phrase in filter(wanted, sentence.phrases):
            by_type[phrase.type].append(Demonstration(sentence, phrase))
    return dict(by_type)


def is_demonstrable(phrase: Phrase, language: Language) -> bool:
    return phrase.words > 1 and phrase.label not in language.clause_labels


def demonstrations_by_type(pool: list[Sentence], language: Language) -> dict[PhraseType, list[Demonstration]]:
    return phrases_by_type(pool, lambda phrase: is_demonstrable(phrase, language))


def _nps_under_vp(sentence: Sentence) -> list[Phrase]:
    vps = [phrase for phrase in sentence.phrases if phrase.label == "VP"]
    return [
        phrase
        for phrase in sentence.phrases
        if phrase.label == "NP"
        and phrase.words > 1
        and (phrase.parent == "VP" or any(vp.start <= phrase.start and phrase.end <= vp.end for vp in vps))
    ]


def np_condition(sentence: Sentence) -> str:
    """Whether a VP has an NP of several words as its child, or only further down, or has none."""
    if not (nps := _nps_under_vp(sentence)):
        return "neither"
    return "child" if any(np.type == NP_IN_VP for np in nps) else "descendant"


def pairing(condition: str, sentences: Iterable[Sentence], demonstrations: list[Demonstration], random: Random) -> Draw:
    """Gives each sentence any demonstration but its own."""
    deck = Deck(sentences, random)

    def draw(taken: set[str]) -> Trial | None:
        sentence = deck.deal(taken)
        others = [shown for shown in demonstrations if sentence and shown.sentence.units != sentence.units]
        return Trial(sentence, random.choice(others), condition) if sentence and others else None

    return draw


def with_varied_openings(pool: list[Sentence]) -> list[Sentence]:
    """Nonsense needs nouns to replace, so too many of its sentences would open with a noun phrase of one length."""
    kept: list[Sentence] = []
    counts: Counter[int] = Counter()
    for sentence in pool:
        openings = {phrase.end for phrase in sentence.phrases if phrase.start == 0 and phrase.end < len(sentence.units)}
        if all(counts[end] <= GREATEST_OPENING_SHARE * len(kept) for end in openings):
            kept.append(sentence)
            counts.update(openings)
    return kept


def np_trials(
    pool: list[Sentence], language: Language, random: Random, tests: list[Sentence] | None = None
) -> list[Trial]:
    """Experiment 1a. In a third of the tests the NP is under a VP but is not its child."""
    demonstrations = demonstrations_by_type(pool, language).get(NP_IN_VP, [])
    by_condition = defaultdict(list)
    for sentence in tests or pool:
        by_condition[np_condition(sentence)].append(sentence)
    child, descendant = (pairing(name, by_condition[name], demonstrations, random) for name in ("child", "descendant"))
    return fill_runs([child, descendant, child])
