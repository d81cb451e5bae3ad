"""What a word's spelling and a list of English word frequencies give away, for the trained shortcuts."""


def frequency(word: str) -> float:
    """On the Zipf scale: about 7 for "the", and 0 for a word that is not in the list."""
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, "en"))


def form_frequency(stem: str, ending: str) -> float:
    """Of the likeliest spelling. "Farmer's" hints at a person, and a rare "muds" at a substance."""
    stems = [stem]
    if ending == "s":
        stems += [f"{stem}e", f"{stem.removesuffix('y')}ie"]
    elif ending[0] in "aeiy":
        stems += [stem.removesuffix("e"), stem + stem[-1:]]
    return max(frequency(spelt + ending) for spelt in stems)


def letter_runs(word: str, length: int) -> list[str]:
    """With a mark for its start and its end."""
    marked = f"<{word}>"
    return [marked[start : start + length] for start in range(len(marked) - length + 1)]
