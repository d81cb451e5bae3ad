name: English
unit: word
clause_labels: [S, SBAR, SBARQ, SINV, SQ]
non_phrase_labels: [NML]
# Articles and prepositions, for the shortcuts.
phrase_openers: [a, an, the, about, above, across, after, against, along, among, around, at, before, behind, below,
                 beside, between, by, during, for, from, in, inside, into, near, of, on, onto, outside, over, through,
                 to, toward, towards, under, until, upon, with, within, without]
