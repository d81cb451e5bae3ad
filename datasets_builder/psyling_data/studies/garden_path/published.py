"""Other people's garden-path items."""

import warnings

from psyling_data.io.sources import load_source
from psyling_data.io.syntaxgym import read_suite
from psyling_data.io.table import read_columns, read_text
from psyling_data.studies.garden_path.rows import GardenPathRow, Version, garden_path_rows

_NPZ_ORDER = ("none", "lexical", "structural", "both")
_PAPER_FILES = {
    "mvrr": ("MVRR", ("none", "structural", "lexical", "both")),
    "npz_transitivity": ("verb_transitivity", _NPZ_ORDER),
    "npz_object": ("overt_object", _NPZ_ORDER),
}
# Each suite's construction, the disambiguator's region, and its names for the conditions in the order above.
_SUITES = {
    "mvrr": ("mvrr", 5, ("reduced_ambig", "reduced_unambig", "unreduced_ambig", "unreduced_unambig")),
    "npz_ambig": ("npz_transitivity", 5, ("ambig_nocomma", "unambig_nocomma", "ambig_comma", "unambig_comma")),
    "npz_obj": ("npz_object", 5, ("no-obj_no-comma", "obj_no-comma", "no-obj_comma", "obj_comma")),
}
HUMAN_REGION = 1  # people slow down most on the word after the disambiguator
# For a correlation with people's effects there, as SAP's noiseceiling_summary.csv gives them.
SAP_NOISE_CEILINGS = {"mvrr": 0.8095, "nps": 0.8372, "npz": 0.8166}


def _cut(sentence: str, position: int) -> Version:
    words = sentence.split()
    return Version(" ".join(words[:position]), words[position], " ".join(words[position + 1 :]))


def futrell_rows(construction: str) -> list[GardenPathRow]:
    """Four lines an item. The `_mask` file has each line up to the disambiguator."""
    name, order = _PAPER_FILES[construction]
    paths = (load_source("tree_transformer").fetch(f"data/garden_path/{name}{suffix}.txt") for suffix in ("", "_mask"))
    whole, masked = ([line for line in read_text(path).splitlines() if line.strip()] for path in paths)
    versions = [_cut(line, len(prefix.split()) - 1) for line, prefix in zip(whole, masked, strict=True)]
    return garden_path_rows(
        (start // 4 + 1, construction, dict(zip(order, versions[start : start + 4], strict=True)))
        for start in range(0, len(versions), 4)
    )


def syntaxgym_rows(suite_name: str) -> list[GardenPathRow]:
    construction, critical, names = _SUITES[suite_name.removesuffix("_mod")]
    critical += suite_name.endswith("_mod")  # these have a modifier before the disambiguator
    items = []
    for item in read_suite(load_source("syntaxgym").fetch(f"test_suites/json/{suite_name}.json")).items:
        versions = {}
        for condition in item.conditions:
            regions = [region.content for region in sorted(condition.regions, key=lambda region: region.region_number)]
            version = Version(" ".join(regions[: critical - 1]), regions[critical - 1], " ".join(regions[critical:]))
            versions[_NPZ_ORDER[names.index(condition.condition_name)]] = version
        items.append((item.item_number, construction, versions))
    return garden_path_rows(items)


def sap_rows() -> list[GardenPathRow]:
    import rdata

    source = load_source("sap")
    with warnings.catch_warnings(action="ignore"):  # about R's tibble classes
        effects = rdata.read_rds(source.fetch("plots/spr/ClassicGP/by_item.rds"))
    human = {
        (int(e.item), e.coef.removeprefix("GPE_").lower()): float(e.mean)
        for e in effects.itertuples()
        if e.ROI == HUMAN_REGION
    }
    headings = "item", "condition", "ambiguous", "disambpositionamb", "unambiguous", "disambpositionunamb"
    rows = garden_path_rows(
        (
            int(cells["item"]),
            cells["condition"].partition("_")[0].lower(),
            {
                "none": _cut(cells["ambiguous"], int(cells["disambpositionamb"]) - 1),
                "structural": _cut(cells["unambiguous"], int(cells["disambpositionunamb"]) - 1),
            },
        )
        for cells in read_columns(source.fetch("Surprisals/data/items_ClassicGP.csv"), *headings)
    )
    for row in rows:
        row["human_effect_ms"] = human[row["item"], row["construction"]]
    return rows
