"""The stimulus grammar: data files in, sentences with their trees out."""
