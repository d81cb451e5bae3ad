include: _group_yaml
group: garden_path
task:
  - garden_path_mvrr
  - garden_path_npz_transitivity
  - garden_path_npz_object
  - garden_path_nps
