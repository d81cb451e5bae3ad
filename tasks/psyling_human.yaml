# The studies' metrics are on different scales, so there is no average.
group: psyling_human
task:
  - constituency_deletion_paper_en_choice
  - pp_attachment_ratnaparkhi
  - garden_path_questions
  - adj_noun_sensibility
metadata:
  version: 1
