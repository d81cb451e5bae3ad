"""No command replaces or deletes a file that psyling did not write."""

import pytest
from made_up_runs import first, write_run
from support import psyling, refusal

from psyling_data.errors import PsylingError
from psyling_data.io.output import write_folder, write_whole

MINE = "my only copy"
# A model that does not exist shows that the refusal comes before any is loaded.
COMMANDS = [
    ("surprisal {in}/one.txt --model {in} --out {out}", "contrasts.csv"),
    ("surprisal {in}/one.txt --model {in} --out {out}", "regions.pdf"),
    ("sparsity {in}/pairs.csv --out {out}", "table1.csv"),
    ("sparsity {in}/pairs.csv --out {out}", "heat_maps.png"),
    ("export {in}/runs --out {out}/items.csv", "items.csv"),
    ("compare {in}/runs {in}/runs --figure {out}/a.svg", "a.svg"),
    ("tree a.b.c --model {in} --out {out}/tree.svg", "tree.svg"),
    ("sentences {in}/pairs.csv --model {in} --out {out}/s.csv", "s.csv"),
]


@pytest.mark.parametrize(("command", "name"), COMMANDS)
def test_a_command_leaves_the_user_s_file(tmp_path, command, name):
    write_run(tmp_path / "runs", "a", first(20))
    (tmp_path / "one.txt").write_text("The dog barked.")
    (tmp_path / "pairs.csv").write_text("adjective,noun,count\nred,car,2\nbig,dog,3\n")
    (out := tmp_path / "out").mkdir()
    (out / name).write_text(MINE)
    arguments = [part.format_map({"in": tmp_path, "out": out}).replace("a.b.c", "a b c") for part in command.split()]
    assert f"{name}: psyling did not write this" in refusal(psyling(*arguments))
    assert [path.read_text() for path in out.iterdir()] == [MINE]


def test_our_own_file_is_replaced_until_the_user_edits_it(tmp_path):
    for content in (b"first", b"second"):
        write_whole(tmp_path / "a.csv", content)
    (tmp_path / "a.csv").write_text(MINE)
    with pytest.raises(PsylingError, match="did not write this"):
        write_whole(tmp_path / "a.csv", b"third")
    assert (tmp_path / "a.csv").read_text() == MINE


@pytest.mark.parametrize("files", [{"a": b"new", "sub/b": b"new"}, {"a": b"new"}])
def test_an_edited_file_of_a_folder_is_neither_replaced_nor_removed(tmp_path, files):
    write_folder(tmp_path, {"a": b"old", "sub/b": b"old"}, [])
    (tmp_path / "sub/b").write_text(MINE)
    with pytest.raises(PsylingError, match="did not write this"):
        write_folder(tmp_path, files, ["a", "sub/b"])
    assert [(tmp_path / name).read_text() for name in ("a", "sub/b")] == ["old", MINE]
