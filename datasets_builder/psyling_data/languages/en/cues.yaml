# Regular expressions for the words around the pieces of a reply. Case is ignored.

# Before a piece: it is the answer in so many words.
labelled:
  - (final )?answer( is| would be| will be)?
  - (my|final|best) (best |final )?(guess|prediction)( is| would be)?
  - boxed|(go|going) with|settle on
# Before or after a piece: the speaker says it.
said_before:
  - (would|will|might|may|could|should|['’]d|['’]ll|[a-z]+['’](d|ll)|to)( \w+ly| just| then| also| most likely| only)? (say|reply|respond|utter|put it|phrase it|be|become)( with| it as)?
  - (he|she|it|they|john|ming|patient|alien|boy|robot|people)( \w+ly| just| then| only)? (says|said|replies|responds)
  - (would|will|might)( \w+ly)? (shorten|simplify|reduce|truncate|phrase|rephrase|express|render|cut)[^.:\n]{0,60}? (to|as)
  - (shortened|shortens it|simplified|reduced|truncated|transformed|changed|turned|turns) (to|into)
  - (leaves|leaving|left with)( (us|him) with| behind| a single word| one word)?
  - most likely|what remains|becomes|gives|giving|yields|we get|you get|result(s|ing) in
  - (result|output|response|version|prediction)( is)?
said_after:
  - (is|would be) (what|how) (he|she|it|john)
  - remains|is left
# Before a piece: it is not the answer, whatever else fits.
rejected_before:
  - (drop|omit|remov|delet)\w* ['"“‘][^'"”’]{1,40}['"”’] and
  - less likely|unlikely|instead of( saying)?|rather than( saying)?|(not|never|\w+n['’]t)( say| be)?|or( he \w+ say)?|alternatively[^.:\n]{0,30}
  - (words?|phrase|verb|noun|subject|object|part|dropped|omitted|removed|deleted)( here)? would be
# Before or after a piece: it is dropped, or a word under discussion.
not_said_before:
  - (drop|omit|remov|delet|skip|cut|discard|exclud|eliminat|los|miss)\w*( off| out)?( the)?( \w+){0,2}?( (words?|part|phrase))?
  - (leav\w+|left|tak\w+) (out|off)
  - without
  - (words?|phrase|verb|noun|subject|object|article|preposition|adjective|adverb|particle|pronoun|complement|modifier|ending)( is| here is)?
not_said_after:
  - off|out of
  - (is|are|was|were|gets?|got|being|(would|will|should) be|has been)( \w+ly)? (dropped|omitted|removed|deleted|skipped|cut|left out|left off|discarded|missing|gone)
# After a quote that nothing presents as the answer: the reply only talks about it.
talked_about:
  - is|are|was|means?|refers?|suggests?|implies|indicates?|describes?|and|or|to|in|from
# Words that may stand between a cue and its piece.
fillers:
  - something like|something along the lines of|simply|just|only|probably|likely|perhaps|maybe|the following|would be
# They end an answer that has no quotes.
reasons:
  - because|since|as he|which|dropping|omitting|removing
