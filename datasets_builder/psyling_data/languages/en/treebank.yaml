source: masc
final_punctuation: [".", "!"]
root_labels: [S]
required_children: [NP, VP]
# Left out: names, numbers, punctuation, empty elements, interjections, foreign words and symbols.
tags: [CC, DT, EX, IN, JJ, JJR, JJS, MD, NN, NNS, PDT, PRP, PRP$, RB, RBR, RBS, RP, TO,
       VB, VBD, VBG, VBN, VBP, VBZ, WDT, WP, WP$, WRB]
phrase_labels: [ADJP, ADVP, CONJP, NML, NP, PP, PRT, QP, S, SBAR, UCP, VP, WHADJP, WHADVP, WHNP, WHPP]
# Letters only, so that each leaf is a word. A capital after the first letter marks a name, a title or mangled text.
text: "[A-Z][a-z]*( ([a-z]+|I))*"
obscene: '(?i)\b(\w*(fuck|shit)\w*|(god)?damn\w*|bitch\w*|ass(es|holes?)?|bastards?|cunts?|dicks?|piss\w*|whores?|sluts?|crap\w*)\b'
