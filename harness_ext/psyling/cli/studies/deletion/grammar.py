"""`psyling grammar`"""

from collections import Counter

from psyling_data.grammar.rules import read_grammar
from psyling_data.studies.deletion.builder import grammar_pool, twin_pool
from psyling_data.text.language_files import LANGUAGES


def show_grammar(code: str, sample: int, seed: int, trees: bool, twins: bool) -> None:
    pools = grammar_pool(code, seed), twin_pool(code, seed)
    pool = pools[1] if twins else pools[0]
    for sentence in pool[:sample]:
        tree = [sentence.bracketed] if trees else []
        print(sentence.text, sentence.construction, *tree, sep="\t")
    words = {word for either in pools for sentence in either for word in sentence.words}
    content = [e for entries in read_grammar(LANGUAGES / code).lexicon.values() for e in entries if e.content]
    used = {entry.lemma for entry in content if entry.word in words}
    constructions = {sentence.construction for sentence in pool}
    print(
        f"\n{len(pool)} sentences, {len(constructions)} constructions; the whole grammar drew {len(used)} content words"
    )
    for name, counts in [("length", Counter(len(s.units) for s in pool)), ("depth", Counter(s.depth for s in pool))]:
        print(f"{name}:", ", ".join(f"{size}: {count / len(pool):.0%}" for size, count in sorted(counts.items())))
    print("not drawn:", " ".join(sorted({entry.lemma for entry in content} - used)) or "none")
