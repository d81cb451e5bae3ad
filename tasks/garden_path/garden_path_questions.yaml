include: _question_group_yaml
group: garden_path_questions
task:
  - garden_path_questions_npz
  - garden_path_questions_nps
  - garden_path_questions_npvp
  - garden_path_questions_mvrr
