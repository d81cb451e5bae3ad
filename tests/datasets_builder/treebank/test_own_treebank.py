"""`psyling build --treebank`, on trees that the built-in grammar wrote."""

import gzip
import io
import json
import re
import tarfile
import zipfile
from collections import Counter

import pytest
from support import ROOT, ScriptedLM, evaluate, psyling, refusal, scores

from psyling_data.catalog import catalog
from psyling_data.errors import PsylingError
from psyling_data.studies.deletion.builder import grammar_pool
from psyling_data.text import language_files
from psyling_data.treebank import files, own
from psyling_data.treebank.files import Treebank
from psyling_data.treebank.own import own_pool

pytestmark = pytest.mark.slow

TASK = "constituency_deletion_treebank_en"


def trees(code="en", count=300):
    made = [sentence.tree.copy(deep=True) for sentence in grammar_pool(code, 1)[:count]]
    for tree in made:
        first = tree.leaf_treeposition(0)
        tree[first] = tree[first].capitalize()
        tree.append(type(tree)(*((".", ["."]) if code == "en" else ("PU", ["。"]))))
    return made


def lines(code="en", count=300):
    return "".join(tree.pformat(margin=10_000) + "\n" for tree in trees(code, count))


def pool_of(path, code="en", **options):
    return [sentence.bracketed for sentence in own_pool(Treebank(path, **options), code, Counter())]


def write_tar(path, members):
    with tarfile.open(path, "w:gz") as tar:
        for name, content in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            tar.addfile(info, io.BytesIO(content))


def write_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def write_folder(path, members):
    for name, content in members.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)


@pytest.fixture
def clean(tmp_path):
    (tmp_path / "clean.mrg").write_text(lines())
    return tmp_path / "clean.mrg"


@pytest.mark.parametrize(
    "form",
    ["(ROOT {})\n", "(TOP\n  {})\n\n", "( {} )\r\n", "<S ID=7>\n( {} )\n</S>\n", '<s id="7">( {} )</s>\n', "s7\t{}\n"],
)
def test_the_ways_that_trees_are_written(clean, form):
    shipped = [tree.pformat(margin=50).replace("(NP", "(NP-SBJ=1").replace("(PP", "(PP-LOC-CLR") for tree in trees()]
    text = "\ufeff*x* Copyright (C) the owner *x*\n<DOC>\n" + "".join(map(form.format, shipped))
    clean.with_name("shipped").write_bytes(text.encode())
    assert pool_of(clean.with_name("shipped")) == pool_of(clean) != []


@pytest.mark.parametrize(
    ("name", "write"), [("bank", write_folder), ("bank.zip", write_zip), ("bank.tar.gz", write_tar)]
)
def test_the_ways_that_files_are_packed(clean, name, write):
    each = clean.read_bytes().splitlines(keepends=True)
    members = {
        "b/01/x.mrg": b"".join(each[:99]),
        "b/00/x.MRG": b"".join(each[99:]),
        "b/README": b"Hello",
        "b/._x": b"(\xff",
    }
    write(clean.with_name(name), members | {"b/guide.pdf": bytes(range(128, 256))})
    assert pool_of(clean.with_name(name)) == pool_of(clean)


def test_a_compressed_file_and_another_encoding(tmp_path):
    (tmp_path / "a.txt").write_text(lines("zh"), encoding="utf-8")
    (tmp_path / "b.fid.gz").write_bytes(gzip.compress(lines("zh").encode("gb18030")))
    assert pool_of(tmp_path / "b.fid.gz", "zh", encoding="gb18030") == pool_of(tmp_path / "a.txt", "zh") != []
    done = psyling("build", "--treebank", tmp_path / "b.fid.gz", "--lang", "zh", "--out", tmp_path / "out")
    assert "--encoding" in done.stderr
    assert "too few" in refusal(done)


def test_a_large_pool_is_a_prefix_of_the_whole(clean, monkeypatch):
    whole = pool_of(clean)
    monkeypatch.setattr(own, "MAX_POOL", 50)
    assert pool_of(clean) == whole[:50]


def test_every_tree_is_accounted_for_and_the_tasks_run_but_are_never_published(clean, tmp_path, monkeypatch):
    extra = "(S (NP (NN a)\n(S (NP (-NONE- *)) (VP (VB Go)) (. .))\n(S " + "(NN a) " * 30 + ")\n"
    clean.write_text(lines() + extra)
    done = psyling("build", "--treebank", clean, "--lang", "en", "--out", tmp_path / "out")
    assert f"{clean}, line 301: a bracket is not closed" in done.stderr
    counts = {
        label: int(count) for label, count in re.findall(r"^(?:dropped: )?(\S.*?)   +(\d+) *$", done.stdout, re.M)
    }
    assert (counts["malformed"], counts["an empty element"], counts["more than 15 units"]) == (1, 1, 1)
    assert sum(counts.values()) == 303
    index = json.loads((tmp_path / "out/psyling.json").read_text())
    assert len(index["tasks"]) == 6
    card = (tmp_path / "out/README.md").read_text()
    assert "MASC" not in card
    assert str(tmp_path) not in card + json.dumps(index)
    monkeypatch.setenv("PSYLING_DATA", str(tmp_path / "out"))
    doc = evaluate(ScriptedLM(lambda row: ""), TASK, limit=1)["samples"][TASK][0]["doc"]
    assert doc["tree"] in pool_of(clean)
    published = psyling("publish", tmp_path / "out", "--repo-id", "a/b", "--dry-run", "--private", "--restricted")
    assert "your own treebank" in refusal(published)


def test_too_few_trees_write_nothing(clean, tmp_path):
    clean.write_text(lines(count=10))
    assert "too few sentences remain" in refusal(
        psyling("build", "--treebank", clean, "--lang", "en", "--out", tmp_path / "out")
    )
    assert not (tmp_path / "out").exists()


@pytest.fixture
def profile(tmp_path):
    """The manual's own example."""
    manual = (ROOT / "docs/treebanks.md").read_text(encoding="utf-8")
    (tmp_path / "de.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1], encoding="utf-8")
    yield tmp_path / "de.yaml"
    language_files.profiles_being_built.clear()
    catalog.cache_clear()


def test_a_profile_adds_a_language(profile, clean, tmp_path, monkeypatch):
    done = psyling("build", "--treebank", clean, "--lang", "de", "--profile", profile, "--out", tmp_path / "out")
    assert done.exit_code == 0, done.exception
    profile.unlink()
    language_files.profiles_being_built.clear()
    catalog.cache_clear()
    monkeypatch.setenv("PSYLING_DATA", str(tmp_path / "out"))

    def without_a_constituent(row):
        start, end = row["constituents"][0]
        return " ".join(row["units"][:start] + row["units"][end:])

    tasks = ["constituency_deletion_treebank_de", "constituency_deletion_treebank_de_choice"]
    results = evaluate(ScriptedLM(without_a_constituent), *tasks, limit=5)
    assert [scores(results, task)["constituent_rate"] for task in tasks] == [1, 1]
    assert "würde er sagen" in results["samples"][tasks[0]][0]["arguments"][0][0]


def test_a_prompt_may_not_name_the_answer(profile, clean, tmp_path):
    profile.write_text(profile.read_text(encoding="utf-8").replace("{sentence}", "{tree}"), encoding="utf-8")
    done = psyling("build", "--treebank", clean, "--lang", "xx", "--profile", profile, "--out", tmp_path / "out")
    assert "must have {sentence}" in refusal(done)


@pytest.mark.parametrize(("name", "write"), [("bank.zip", write_zip), ("bank.tgz", write_tar)])
def test_hostile_archives(clean, name, write, monkeypatch):
    archive = clean.with_name(name)
    write(archive, {"../../escaped.mrg": clean.read_bytes(), "zeros": bytes(5_000_000)})
    assert pool_of(archive) == pool_of(clean)
    assert not list(clean.parents[2].glob("escaped.mrg"))
    monkeypatch.setattr(files, "MAX_UNPACKED", 4_000_000)
    with pytest.raises(PsylingError, match="unpacks to more"):
        pool_of(archive)
    archive.write_bytes(archive.read_bytes()[:3000])
    with pytest.raises(PsylingError, match="damaged"):
        pool_of(archive)
