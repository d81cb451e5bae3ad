"""Real sentences: reading treebanks, and the filter that the deletion paper applies to them."""
