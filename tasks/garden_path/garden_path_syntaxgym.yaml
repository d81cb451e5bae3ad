include: _group_yaml
group: garden_path_syntaxgym
task:
  - garden_path_syntaxgym_mvrr
  - garden_path_syntaxgym_npz_ambig
  - garden_path_syntaxgym_npz_obj
  - garden_path_syntaxgym_mvrr_mod
  - garden_path_syntaxgym_npz_ambig_mod
  - garden_path_syntaxgym_npz_obj_mod
