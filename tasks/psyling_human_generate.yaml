# The studies' metrics are on different scales, so there is no average.
group: psyling_human_generate
task:
  - constituency_deletion_paper_en
  - pp_attachment_ratnaparkhi_generate
  - garden_path_questions_generate
  - adj_noun_sensibility_generate
metadata:
  version: 1
