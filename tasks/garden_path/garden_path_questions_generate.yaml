include: _question_group_yaml
group: garden_path_questions_generate
task:
  - garden_path_questions_npz_generate
  - garden_path_questions_nps_generate
  - garden_path_questions_npvp_generate
  - garden_path_questions_mvrr_generate
