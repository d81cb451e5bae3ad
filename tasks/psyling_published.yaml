# The studies' metrics are on different scales, so there is no average.
group: psyling_published
task:
  - constituency_deletion_treebank_en_choice
  - pp_attachment_ratnaparkhi
  - garden_path_futrell
  - garden_path_sap
  - adj_noun_sensibility
metadata:
  version: 1
