name: English
unit: word
clause_labels: [S, SBAR, SBARQ, SINV, SQ]
non_phrase_labels: [NML]
# Articles and prepositions, for the shortcuts.
phrase_openers: [a, an, the, about, above, across, after, against, along, among, around, at, before, behind, below,
                 beside, between, by, during, for, from, in, inside, into, near, of, on, onto, outside, over, through,
                 to, toward, towards, under, until, upon, with, within, without]
articles: [a, an, the]
verb_cue: '\w+ed\b'
# With the phrase openers, these are what twins have in common.
function_words: [this, that, these, those, some, any, no, every, each, all, both, my, your, his, her, its, our, their,
                 i, you, he, she, it, we, they, me, him, us, them, mine, there, up, down, off, out, away, ago, than,
                 am, is, are, was, were, be, been, being, has, have, had, do, does, did, will, would, can, could, shall,
                 should, may, might, must, not, and, or, but, so, if, because, although, while, whether,
                 who, which, what, when, where, why, how, very, too, more, most, much, quite, rather, even, far, only,
                 then, also, again, never, often, always, sometimes, seldom, once, twice, just, already, still, soon,
                 now, later, today, yesterday, tomorrow, here]
endings: [ed, ing, ly, s, er, or, ist, ian]
