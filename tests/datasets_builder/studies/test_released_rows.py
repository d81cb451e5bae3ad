import pytest
from support import each_task, rows_of

from psyling.pin_standards import computed_standard
from psyling_data.build import data_hash
from psyling_data.catalog import catalog, task_spec
from psyling_data.standard import standards

pytestmark = pytest.mark.slow

# A change to any of these changes scores: raise the task's version with it.
RELEASED = {
    "constituency_deletion_en": (2, "694c98aedc"),
    "constituency_deletion_zh": (2, "19eabae1d4"),
    "constituency_deletion_np_en": (2, "4e7cfe3af7"),
    "constituency_deletion_np_zh": (1, "8041fb533c"),
    "constituency_deletion_nonsense_en": (2, "9c83d900db"),
    "constituency_deletion_nonsense_zh": (1, "303f1b2e98"),
    "constituency_trees_en": (1, "5f66d2caed"),
    "constituency_trees_zh": (1, "a060dcaef6"),
    "constituency_deletion_treebank_en": (2, "3f0b071920"),
    "constituency_deletion_treebank_zh": (2, "ec0d908cd8"),
    "constituency_deletion_treebank_np_en": (1, "6e9fd8e948"),
    "constituency_deletion_treebank_np_zh": (1, "14b80bf4c9"),
    "constituency_trees_treebank_en": (1, "36f9913ccf"),
    "constituency_trees_treebank_zh": (1, "0d4c5ad1db"),
    "constituency_deletion_paper_en": (1, "c8195cd3a6"),
    "constituency_deletion_paper_zh": (1, "cb8324adb1"),
    "constituency_deletion_parallel_en": (1, "45cfe88bea"),
    "constituency_deletion_parallel_zh": (1, "cc48567117"),
    "constituency_deletion_meaningless_en": (1, "8878d7f1ee"),
    "constituency_deletion_meaningless_zh": (1, "4f9697b350"),
    "constituency_trees_paper_en": (1, "bf6af6a27b"),
    "constituency_trees_paper_zh": (1, "d850564aa7"),
    "constituency_deletion_ambiguity": (1, "5d18614513"),
    "garden_path_mvrr": (1, "1bf87908e5"),
    "garden_path_npz_transitivity": (1, "e322e20893"),
    "garden_path_npz_object": (1, "270ee26e1c"),
    "garden_path_nps": (1, "717561c05d"),
    "garden_path_futrell_mvrr": (1, "08be502047"),
    "garden_path_futrell_npz_transitivity": (1, "b3ba3a3515"),
    "garden_path_futrell_npz_object": (1, "a54ae7dd1f"),
    "garden_path_syntaxgym_mvrr": (1, "7804db2137"),
    "garden_path_syntaxgym_npz_ambig": (1, "8fe6073a0c"),
    "garden_path_syntaxgym_npz_obj": (1, "e90548dff6"),
    "garden_path_syntaxgym_mvrr_mod": (1, "8fbf15ced5"),
    "garden_path_syntaxgym_npz_ambig_mod": (1, "b1aca9511b"),
    "garden_path_syntaxgym_npz_obj_mod": (1, "15f7d8d6ee"),
    "garden_path_sap": (1, "6276456d00"),
    "garden_path_questions_npz_generate": (1, "8b299118b4"),
    "garden_path_questions_nps_generate": (1, "e91bbf4cf6"),
    "garden_path_questions_npvp_generate": (1, "0fb6dffdc6"),
    "garden_path_questions_mvrr_generate": (1, "c8cb10563b"),
    "pp_attachment_generate": (4, "f0043a558f"),
    "pp_attachment_ratnaparkhi_generate": (3, "8bd75c04af"),
    "pp_attachment_ewt_generate": (3, "93365fd526"),
    "adj_noun_contrast": (2, "f8ba9662c1"),
    "adj_noun_sensibility": (1, "95b0a1fb72"),
    "adj_noun_sensibility_generate": (2, "95b0a1fb72"),
}


@each_task(study="deletion garden_path pp_attachment adjective_noun")
def test_rows_are_those_of_the_released_version(task):
    assert (task_spec(task).version, data_hash(rows_of(task))) == RELEASED[task]
    assert len(rows_of(task)) == task_spec(task).size


@pytest.mark.parametrize("task", catalog(), indirect=True)
@pytest.mark.usefixtures("published_data")  # the PP baselines are fitted on it
def test_the_standard_file_is_current(task):
    """If not, run `python -m psyling.pin_standards`."""
    assert standards()[task] == computed_standard(task_spec(task))
