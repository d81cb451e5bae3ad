include: _group_yaml
group: garden_path_futrell
task:
  - garden_path_futrell_mvrr
  - garden_path_futrell_npz_transitivity
  - garden_path_futrell_npz_object
