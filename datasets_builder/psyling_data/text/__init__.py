"""Languages, sentences and their parts."""
