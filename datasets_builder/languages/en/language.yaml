name: English
unit: word
clause_labels: [S, SBAR, SBARQ, SINV, SQ]
non_phrase_labels: [NML]
