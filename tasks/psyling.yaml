# The studies' metrics are on different scales, so there is no average.
group: psyling
task:
  - constituency_deletion_en_choice
  - pp_attachment
  - garden_path
  - adj_noun_contrast
metadata:
  version: 1
