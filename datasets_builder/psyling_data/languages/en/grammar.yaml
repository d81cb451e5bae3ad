# Model-written. Trees follow Penn Treebank II, without function tags or empty elements.
# To leave one bracketing, an optional place never follows an object, and no adjunct follows a second verb's phrase.
# Variables: $s subject, $o object, $n or $a and $on their numbers, $r the object's definiteness, $g gender, $t time scale.
# The weights keep every rule of position (such as "delete the last two words") right in at most about 40% of sentences.
constructions:
  intransitive:
    - 1.6x (S <described is=$s> (VP <*intransitive form=past is!=swam|grazed|stopped|dropped subj=$s>))
    - 2x (S (ADVP <sequencer verb=$v>) <simple is=$s> (VP <*act form=past is=gesture is=$v subj=$s>))
  coordinated_verbs:
    - 1.1x (S <simple is=$s> (VP <**act form=past subj=$s and=$v> (CC and) <*act form=past is=$v subj=$s>))
  intransitive_with_adverb:
    - 1.1x (S <the is=$s> (VP <*intransitive form=past subj=$s manner=$m> <how is=$m>))
    - 1.1x (S <subject is=$s> (VP <*act form=past subj=$s manner=$m> <how is=$m>))
  intransitive_with_place:
    - 4.3x (S <simple is=$s> (VP <*act form=past subj=$s place=$p> <where is=$p> <how_long>))
    - 1.5x (S <the is=$s num=$n> (VP <was num=$n> (VP <*intransitive form=ing is=lasting subj=$s place=$p> <where is=$p> <tail span=day>)))
  motion_path:
    - 5.1x (S <subject is=$s> (VP <*mover form=past subj=$s prep=$p obj=$o> <pp prep=$p is=$o> <tail span=day>))
    - 1.4x (S <the is=$s> (VP <*thing_mover form=past subj=$s prep=$p obj=$o manner=$m> <maybe_how is=$m> <pp prep=$p is=$o>))
  fronted_time_intransitive:
    - 1.5x (S <front span=day> <subject is=$s> (VP <*mover form=past subj=$s prep=$p obj=$o manner=$m> <maybe_how is=$m> <pp prep=$p is=$o>))
  nested_prepositional_phrases:
    - 1.5x (S <maybe_front span=day> <subject is=adult|walker|child|tourist> (VP <halted> (PP (IN at) (NP (NP (DT the) <*part is=edge|end|top|bottom of=$o>) <pp prep=of is=$o>))))
  prepositional_verb:
    - 1.5x (S <maybe_front span=day> <subject is=$s> (VP <*prepositional form=past subj=$s prep=$p obj=$o manner=$m> <maybe_how is=$m> <pp prep=$p is=$o>))
    - 5x (S <maybe_front span=day> <subject is=$s> (VP <*prepositional form=past is=listen|look|wait|search|knock|reply|prepare subj=$s prep=$p obj=$o manner=$m> <pp prep=$p is=$o> <how is=$m>))
  intransitive_particle:
    - 1.2x (S <subject is=$s> (VP <*bare_phrasal subj=$s particle=$p> (PRT <particle is=$p>)))
  transitive:
    - 1.6x (S <subject is=$s num=$n> <*did subj=$s num=$n>)
  transitive_with_adverb:
    - 6x (S <maybe_front span=$t> <subject is=$s num=$a> (VP <*verb form=past subj=$s agents=$a obj=$o ref=def manner=$m span=$t> <object is=$o ref=def> <how is=$m>))
  transitive_with_time:
    - 6x (S <subject is=$s num=$a> (VP <*verb form=past subj=$s agents=$a obj=$o ref=$r span=$t> <object is=$o ref=$r> <when span=$t>))
  preverbal_adverb:
    - (S <simple is=$s num=$a> (ADVP <manner is=$m>) (VP <*verb form=past subj=$s agents=$a obj=$o ref=$r manner=$m> <object is=$o ref=$r>))
    - 0.6x (S <simple is=$s num=$a> (ADVP (RB accidentally)) (VP <*verb form=past is=spill|drop|break subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r> <tail span=day>))
  fronted_time:
    - 1.9x (S <front span=$t> <subject is=$s num=$a> (VP <*verb form=past subj=$s agents=$a obj=$o ref=$r span=$t> <object is=$o ref=$r>))
  fronted_place:
    - (S <where is=$p> <simple is=$s num=$n> (VP <was num=$n> (VP <*verb form=ing is=lasting subj=$s agents=$n obj=$o ref=$r place=$p> <object is=$o ref=$r>)))
  habitual:
    - 4.2x (S <subject is=$s num=sg> (VP <*verb form=third every=$e subj=$s obj=$o> <the is=$o> <how_often is=$e>))
  instrument:
    - 1.3x (S <maybe_front span=day> <subject is=$s num=sg> (VP <*verb form=past span=day subj=$s obj=$o ref=$r tool=$i> <object is=$o ref=$r> (PP (IN with) <tool is=$i>)))
  caused_motion:
    - 6x (S <subject is=$s num=sg> (VP <*placer form=past subj=$s obj=$o prep=$p goal=$l> <the is=$o> <goal prep=$p is=$l> <tail span=day>))
  double_object:
    - 4.4x (S <subject is=$s num=sg> (VP <*giver subj=$s to=$w obj=$o> <named role=later is=$w num=sg> <object is=$o ref=indef> <tail span=day>))
  prepositional_dative:
    - 3.6x (S <subject is=$s num=sg> (VP <*giver is!=sent|mailed subj=$s to=$w obj=$o> <given is=$o> (PP (TO to) <named role=later is=$w>) <tail span=day>))
  particle_before_object:
    - 2.3x (S <subject is=$s num=sg> (VP <*phrasal form=past subj=$s particle=$p obj=$o> (PRT <particle is=$p>) <the is=$o> <tail span=day>))
  particle_after_object:
    - 3.1x (S <maybe_front span=day> <subject is=$s num=sg> (VP <*phrasal form=past subj=$s particle=$p obj=$o> <the is=$o> (PRT <particle is=$p>)))
  partitive_object:
    - 2.5x (S <subject is=adult|customer num=sg> (VP <got is=$o> (NP (NP (DT a) <*portion of=$o>) (PP (IN of) (NP <*noun is=$o>))) <tail span=day>))
  object_with_prepositional_phrase:
    - 1.7x (S <subject is=adult|student|teacher> (VP <*verb form=past is=read|borrow|watch obj=$o> (NP (NP (DT a) <noun is=$o is=book|article|essay|documentary>) (PP (IN about) <topic>)) <tail span=day>))
  subject_with_prepositional_phrase:
    - 1.5x (S (NP <*located is=$k num=$n>) (VP <was num=$n> <graded of=$k>))
  predicate_adjective:
    - 1.6x (S <*plain is=$o kind=$k num=$n> (VP <was num=$n> <graded of=$k>))
  predicate_nominal:
    - 0.8x (S <subject is=adult num=sg> (VP (VBZ is) (NP (DT a) <praise> <person is=chef|teacher|doctor|lawyer|engineer|architect|mechanic|carpenter|musician|singer|nurse|journalist form=sg>)))
  predicate_location:
    - 1.1x (S <the is=$o num=$n> (VP <is_or_was num=$n> <*lying holds=$o>))
  existential:
    - 1.4x (S (NP (EX there)) (VP <is_or_was num=$n> <*object is=$o ref=indef num=$n> <**lying holds=$o>))
  comparative:
    - 1.1x (S (NP (DT the) <*noun set=$c form=$n>) (VP <was num=$n> (ADJP (ADJP <much> <comparative set=$c>) (PP (IN than) (NP (DT the) <noun set=$c form=$n>)))))
  adjective_with_complement:
    - 1.1x (S <subject is=$s num=$n> (VP <was num=$n> (ADJP <*attitude subj=$s prep=$p obj=$o> <pp prep=$p is=$o>)))
  degree_infinitive:
    - 0.8x (S <simple is=$s num=sg> (VP (VBD was) (ADJP (RB too) <weary is=tired|busy> (S (VP (TO to) <*chore subj=$s>)))))
  short_passive:
    - 1.5x (S <the is=$o num=$n> (VP <was num=$n> (VP <*verb form=part is=task obj=$o span=$t> <when span=$t>)))
  passive_with_agent:
    - 2.8x (S <the is=$o num=$n> (VP <was num=$n> (VP <*verb form=part is=task|design|build|compose|approve|reject subj=$s obj=$o agents=$a span=$t> (PP (IN by) <named role=later is=$s num=$a>) <tail span=$t>)))
  passive_with_goal:
    - 0.7x (S <the is=$o num=$n> (VP (VBD had) (VP (VBN been) (VP <*placer form=part obj=$o prep=$p goal=$l> <goal prep=$p is=$l>))))
  progressive:
    - 1.1x (S <subject is=$s num=$n> (VP <is num=$n> (VP <*verb form=ing is=lasting span=day subj=$s agents=$n obj=$o ref=$r> <object is=$o ref=$r> <now>)))
    - 1.6x (S <subject is=$s num=$n> (VP <was num=$n> (VP <*verb form=ing is=lasting subj=$s agents=$n obj=$o ref=$r manner=$m> <object is=$o ref=$r> <how is=$m>)))
  perfect:
    - 0.8x (S <subject is=$s num=$n> (VP <has num=$n> <already> (VP <*verb form=part is=task subj=$s agents=$n obj=$o ref=$r> <object is=$o ref=$r>)))
    - (S <subject is=$s num=$n> (VP <has num=$n> (VP <*verb form=part is=lose|miss|spill subj=$s agents=$n obj=$o ref=def> <object is=$o ref=def> (ADVP (RB again)))))
  modal:
    - 3.1x (S <subject is=$s num=$a> (VP <modal_verb> (VP <*verb form=base is=task span=day subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r> <later>)))
  negation:
    - 1.6x (S <subject is=$s num=$a> (VP (VBD did) (RB not) (VP <*verb form=base is=task span=day subj=$s agents=$a obj=$o> <the is=$o> <recently>)))
    - (S <subject is=$s num=$n> (VP <has num=$n> (RB not) (VP <*verb form=part is=task subj=$s agents=$n obj=$o> <the is=$o> (ADVP (RB yet)))))
  subject_control:
    - 0.8x (S <subject is=$s num=$n> (VP <control takes=task is!=managed|tried> (S (VP (TO to) <*do subj=$s num=$n>))))
    - 2.3x (S <subject is=$s num=$a> (VP <control is=promised|agreed|offered> (S (VP (TO to) (VP <*verb form=base is=laborious subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r> <tomorrow>)))))
  object_control:
    - 0.6x (S <simple is=adult> (VP <requester> <named role=later is=$s num=$n> (S (VP (TO to) <*do subj=$s num=$n>))))
    - 1.7x (S <simple is=adult> (VP <requester is!=persuaded> <named role=later is=$s num=$a> (S (VP (TO to) (VP <*verb form=base is=task subj=$s agents=$a obj=$o manner=$m> <the is=$o> (ADVP <*manner is=$m is=thoroughly|neatly|carefully>))))))
  gerund_complement:
    - 0.8x (S <maybe_front span=day> <subject is=$s num=$a> (VP <aspectual> (S (VP <*verb form=ing is=lasting subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r>))))
  purpose_infinitive:
    - 0.8x (S <simple is=$s num=$a> (VP (VBD went) (PP (TO to) (NP (DT the) <noun is=$p is=destination>)) (S (VP (TO to) (VP <*verb form=base is=task subj=$s agents=$a obj=$o ref=$r place=$p> <object is=$o ref=$r>)))))
  that_complement:
    - 1.6x (S <simple is=adult> (VP <reporter_verb is=said|heard> (SBAR (IN that) (S <named role=later is=$s num=$a> (VP (MD will) (VP <*verb form=base is=repair|paint|bake|mow|harvest|assemble|grade|review|translate|analyze|deliver|replace subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r> <tomorrow>))))))
    - 0.6x (S <simple is=adult> (VP <reporter_verb is=event> (SBAR (IN that) (S <named role=later is=$s num=$a> (VP (VBD had) (VP <*verb form=part subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r>))))))
    - 0.9x (S <subject is=$s> (VP <reporter_verb is=state> (SBAR (IN that) (S <plain is=$o num=$n> (VP <was num=$n> (ADJP <*faulty subj=$s obj=$o>))))))
  embedded_question:
    - 0.8x (S <simple is=adult> (VP <wonderer> (SBAR (IN whether) (S <named role=later is=$s num=$a> (VP (VBD had) (VP <*verb form=part is=task subj=$s agents=$a obj=$o> <the is=$o>))))))
    - 0.9x (S <subject is=adult> (VP <wonderer> (SBAR (WHADVP (WRB where)) (S <the is=belonging|luggage|jewelry|device|paperwork|pet num=$n> (VP <was num=$n>)))))
  subject_relative:
    - 1.5x (S (NP (NP (DT the) <person is=$s is!=kin form=$n>) (SBAR (WHNP (WP who)) (S (VP <*verb form=past is=task agents=$n subj=$s obj=$o> <the is=$o>)))) <afterwards num=$n>)
  object_relative:
    - 1.8x (S (NP <plain is=$o kind=$k num=$n> (SBAR (WHNP (WDT that)) (S <simple is=$s num=sg> (VP <*chosen form=past subj=$s obj=$o>)))) (VP <was num=$n> <graded of=$k>))
  relative_on_object:
    - 1.8x (S <simple is=$s num=$a> (VP <*verb form=past is=wash|eat|peel|slice|fold|iron|water|polish|charge|drop|assemble subj=$s agents=$a obj=$o> (NP <plain is=$o only=fruit|vegetable|pastry|garment|flower|device|furniture|crockery|footwear> (SBAR (WHNP (WDT that)) (S <named role=later is=kin> (VP (VBD had) (VP (VBN bought))))))))
  reduced_relative:
    - 1.5x (S (NP (NP (DT the) <person is=$s is!=kin form=$n>) (VP <*act form=ing is=lasting is!=study subj=$s place=$p> <where is=$p>)) (VP <seemed> <mood>))
  coordinated_subject:
    - 2.1x (S (NP <pair is=$s>) (VP <*verb form=past agents=pl span=$t subj=$s obj=$o ref=$r> <object is=$o ref=$r> <tail span=$t>))
  coordinated_object:
    - 1.8x (S <subject is=$s num=$a> (VP <*verb form=past is=task subj=$s agents=$a obj=$o ref=def> (NP (NP (DT the) <noun is=$o set=$c form=$on>) (CC and) (NP (DT the) <noun is=$o set=$c form=$on>)) <tail span=day>))
  coordinated_verb_phrases:
    - 1.8x (S <subject is=$s num=$a> (VP (VP <**verb form=past subj=$s agents=$a obj=$o then=$v> <the is=$o num=$on>) (CC and) (VP <*verb form=past is=$v subj=$s agents=$a obj=$o> <it num=$on>)))
  coordinated_clauses:
    - (S (S <named role=later is=$s num=sg> (VP <**verb form=past is=task subj=$s obj=$o then=$v> <the is=$o num=$on>)) (CC and) (S <named role=later is=$s num=sg> (VP <*verb form=past is=$v subj=$s obj=$o> <it num=$on>)))
  result_clause:
    - 0.9x (S (S <plain is=$o num=$on> (VP <was num=$on> (ADJP <flaw is=$f>))) (IN so) (S <simple is=$s num=sg> (VP <*verb form=past subj=$s obj=$o flaw=$f> <it num=$on>)))
  reason_clause:
    - 0.9x (S <subject is=$s num=sg> (VP <*verb form=past subj=$s obj=$o flaw=$f> <the is=$o num=$on> (SBAR (IN because) (S <it_subject num=$on> (VP <was num=$on> (ADJP <flaw is=$f>))))))
  conditional:
    - 0.8x (S (SBAR (IN if) (S <the is=$o num=$on> (VP <is num=$on> (ADJP <flaw is=$f>)))) <simple is=$s num=sg> (VP (MD will) (VP <*verb form=base subj=$s obj=$o flaw=$f> <it num=$on>)))
  concessive_clause:
    - 0.9x (S (SBAR (IN although) (S <he pro=$g> (VP (VBD was) (ADJP <weary>)))) <*named role=later is=$s num=sg pro=$g> <**chore_done subj=$s>)
  temporal_clause:
    - 2.4x (S (SBAR (IN while) (S <named role=later is=adult num=$n> (VP <was num=$n> (VP <act form=ing is=relax|jog subj=adult place=$p> <where is=$p>)))) <named role=later is=adult num=sg> <*chore_done subj=adult>)
    - 0.6x (S <named role=later is=$s num=sg> (VP <**verb form=past is=wash|rinse|peel|iron|sand|review|weigh|sweep|clean|copy subj=$s obj=$o then=$v> <the is=$o num=$on> (PP (IN before) (S (VP <*verb form=ing is=$v subj=$s obj=$o> <it num=$on>)))))
  yes_no_question:
    - 0.8x (SQ (VBD did) <simple is=$s num=$a> (VP <*verb form=base is=task span=day subj=$s agents=$a obj=$o ref=$r> <object is=$o ref=$r> <recently>))
  wh_question:
    - 0.6x (SBARQ (WHADVP <why>) (SQ (VBD did) <simple is=$s num=$n> <*do subj=$s num=$n>))
  imperative:
    - 0.7x (S (INTJ (UH please)) (VP <*placer form=base subj=adult obj=$o prep=$p goal=$l> <the is=$o> <goal prep=$p is=$l>))

# Sentences in which only the class of a content word shows where a phrase stops, so that many share an outline:
# "The farm dog drank milk", "The farm sold fresh milk", "The nurse drank milk indoors". An NP of several words in a
# VP is always its object, so that a demonstration shows which phrase it means.
twins:
  bare_object:
    - 4x (S <doer is=$s> <*dealt form=past subj=$s>)
  bare_object_and_adverb:
    - 6x (S <doer is=$s> <*dealt_somehow form=past subj=$s>)
  bare_object_and_frequency:
    - 3x (S <doer is=$s> (VP <*dealer form=past subj=$s obj=$o> <stuff is=$o> <regularly>))
  bare_object_and_day:
    - 3x (S <doer is=$s> (VP <*dealer form=past is=event subj=$s obj=$o> <stuff is=$o> <lately>))
  bare_object_and_place:
    - 5x (S <doer is=$s> (VP <*dealer form=past subj=$s obj=$o place=$p> <stuff is=$o> <where is=$p>))
  bare_object_and_time:
    - 2x (S <doer is=$s> (VP <*dealer form=past is=drink|eat|read|sing|tell subj=$s obj=$o> <stuff is=$o> (PP <before> (NP <meal>))))
  bare_object_and_period:
    - 11x <$s=adult|child> (S <doer is=$s> (VP <*dealer form=past is=drink|eat|read|sing|tell|write|make|buy|wear subj=$s obj=$o> <stuff is=$o> <period>))
  bare_object_for_someone:
    - 4x <$s=adult> (S <doer is=$s> (VP <*dealer form=past is=make|sing|buy subj=$s obj=$o> <stuff is=$o> <for_someone> <period>))
  bare_object_after_time:
    - 2x (S <at_first> <titled is=$s> <*dealt form=past subj=$s>)
  bare_object_and_second_verb:
    - 2.5x <$s=adult> (S <doer is=$s> (VP (VP <*dealer form=past is=buy|eat|drink is=event subj=$s obj=$o> <stuff is=$o>) (CC and) <went_away>))
  coordinated_bare_objects:
    - 1.5x (S <doer is=$s> (VP <*dealer form=past is=buy|sell|bring subj=$s obj=grocery> (NP <stuff is=grocery> (CC and) <stuff is=produce>)))
  question:
    - 2x (SQ <asking> <titled is=$s> <*dealt form=base subj=$s>)
    - 2x (SQ <asking> <titled is=$s> <*dealt_somehow form=base subj=$s>)
    - (SBARQ (WHADVP <why>) (SQ (VBD did) <titled is=$s> <*dealt form=base subj=$s>))
    - 2x (SQ (VBD did) <titled is=$s> (VP <*going form=base subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>))
    - (SQ (VBD did) <titled is=$s> (VP <*going form=base subj=$s prep=$p obj=$o way=$w> <somehow is=$w> <path prep=$p is=$o>))
  subject_with_prepositional_phrase:
    - 3x (S <*placed_doer is=$s> <dealt form=past subj=$s>)
    - 2x (S <*placed_doer is=$s> <dealt_somehow form=past subj=$s>)
  subject_with_relative_clause:
    - 2x (S (NP (NP (DT the) <agent is=$s is=adult>) (SBAR (WHNP (WP who)) (S <dealt form=past subj=$s>))) <fared>)
  intransitive_and_place:
    - 3x (S <doer is=$s> (VP <*resting subj=$s prep=$p obj=$o> <path prep=$p is=$o>))
    - 3x (S <doer is=$s> (VP <*resting subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <somehow is=$h>))
  path:
    - 4x (S <doer is=$s> (VP <*going form=past subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>))
  path_after_adverb:
    - 4x (S <doer is=$s> (VP <*going form=past subj=$s prep=$p obj=$o way=$w> <somehow is=$w> <path prep=$p is=$o>))
  path_with_modal:
    - 2x (S <doer is=$s> (VP <would> (VP <*going form=base subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>)))
  path_with_negation:
    - 2x (S <doer is=$s> (VP <did_or_could> (RB not) (VP <*going form=base subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>)))
  path_with_infinitive:
    - 3x (S <doer is=$s> (VP <tried> (S (VP (TO to) (VP <*going form=base subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>)))))
  portion:
    - 3x <$s=adult> (S <doer is=$s> (VP <*dealer form=past is=drink|serve subj=$s obj=drink how=$h> (NP (NP (DT a) <helping>) (PP (IN of) <stuff is=drink>)) <maybe_somehow is=$h>))
  prepositional_object:
    - 2x (S <doer is=$s> (VP <*attending subj=$s prep=$p obj=$o how=$h> <path prep=$p is=$o> <maybe_somehow is=$h>))
  state:
    - 3x (S <doer is=$s> <*became subj=$s>)

rules:
  # People. Only `subject` has postmodifiers, so it never stands before an adverb.
  subject:
    - 6.5x <simple is=$is num=$num>
    - 1.6x (NP (NP (DT the) <maybe_adjective of=$k> <*person is=$is is=$k work=$w form=$num>) (PP (IN at) (NP (DT the) <noun is=$w>)))
    - 0.7x <$num=sg> (NP (NP (DT the) <*person is=$is is=stranger form=sg>) (PP (IN in) (NP (DT the) <adjective of=$k is=red|blue|green|gray|black|white> <*noun is=$k is=coat|jacket|sweater|shirt form=sg>)))
    - 0.4x <$num=sg> (NP (NP (DT the) <maybe_adjective of=$k> <*person is=$is is=$k is=stranger form=sg>) (SBAR (WHNP (WP who)) (S (VP (VBZ lives) <nearby>))))
    - 0.3x <$num=sg> <$is=adult> (NP (NP (DT a) <person is=friend|neighbor|cousin form=sg>) (PP (IN of) (NP (PRP mine))))
  simple:
    - 3.4x <named is=$is num=$num>
    - 2.4x <$num=sg> <$is=adult> <he>
    - 0.5x <$num=pl> <$is=adult> (NP <we>)
  named:
    - 1.4x (NP (DT the) <person is=$is is!=kin form=$num pro=$pro>)
    - 2.9x (NP (DT the) <adjective of=$k> <*person is=$is is=$k is!=kin form=$num pro=$pro>)
    - 0.2x (NP (DT the) <modifier of=$k> <*person is=$is is=$k is!=kin form=$num pro=$pro>)
    - 2.8x (NP <my role=$role> <person is=$is is=kin form=$num pro=$pro>)
    - 1.7x (NP (PRP$ my) <age_adjective of=$k> <*person is=$is is=$k is=kin form=$num pro=$pro>)
    - 1.6x (NP (PRP$ my) <adjective of=$k> <*person is=$is is=$k is=kin form=$num pro=$pro>)
  pair:
    - <$is=adult> (NP (PRP$ my) <person is=kin is=adult form=sg>) (CC and) (NP (PRP$ my) <person is=kin is=adult form=sg>)
    - (NP (DT the) <*person is=$is is=caterer|baker|carpenter|plumber|electrician|mechanic|tailor|gardener|analyst|designer|boss|lawyer|professor form=sg pro=$g>) (CC and) (NP <his pro=$g> (NN assistant))
  he: [<$pro=he> (NP (PRP he)), <$pro=she> (NP (PRP she))]
  his: [<$pro=he> (PRP$ his), <$pro=she> (PRP$ her)]
  we: [(PRP we), (PRP they)]
  # Later in a sentence, "his" or "her" could clash with the subject.
  my: [5x (PRP$ my), <$role=first> (PRP$ her), <$role=first> (PRP$ his)]
  nearby:
    - (ADVP (RB upstairs))
    - (ADVP (RB downstairs))
    - (ADVP (RB nearby))
    - (PP (IN across) (NP (DT the) (NN street)))

  # Things.
  object:
    - 3x <$ref=def> <the is=$is num=$num>
    - 0.4x <$ref=def> (NP <my role=later> <noun is=$is is=owned form=$num>)
    - <$ref=indef> <$num=sg> (NP (DT a) <noun is=$is is!=mass|unique form=sg>)
    - 2x <$ref=indef> <$num=sg> (NP (DT a) <attribute of=$k> <*noun is=$is is=$k is!=mass|unique form=sg>)
    - <$ref=indef> <$num=pl> (NP (DT some) <maybe_attribute of=$k> <*noun is=$is is=$k form=pl>)
    - <$ref=indef> <$num=sg> (NP (DT some) <maybe_attribute of=$k> <*noun is=$is is=$k is=mass form=sg>)
  the:
    - 0.8x <plain is=$is num=$num>
    - 4.7x <described is=$is num=$num>
  given:
    - <the is=$is>
    - 2x <object is=$is ref=indef>
  plain:
    - (NP (DT the) <noun is=$is is=$kind is=$only is!=tool form=$num>)
  described:
    - (NP (DT the) <attribute of=$k> <*noun is=$is is=$k is!=tool form=$num>)
  attribute: [3x <adjective of=$of>, 2x <modifier of=$of>, 3x <adjective of=$of> <modifier of=$of>]
  maybe_adjective:
    - ""
    - <adjective of=$of is!=local>
  maybe_attribute: ["", <attribute of=$of>]
  tool:
    - (NP (DT a) <noun is=$is is=tool>)
    - (NP (DT a) <implement of=$is>)
  # Listed here because a towel or a spoon takes other adjectives as an instrument.
  implement:
    - <$of=knife> (JJ sharp) (NN knife)
    - <$of=spoon> (JJ wooden) (NN spoon)
    - <$of=cloth> (JJ soft) (NN cloth)
    - <$of=sponge> (JJ damp) (NN sponge)
    - <$of=towel> (JJ clean) (NN towel)
    - <$of=brush> (JJ wide) (NN brush)
    - <$of=shovel> (JJ heavy) (NN shovel)
  located:
    - (NP (DT the) <noun is=$o is=$is form=$num>) <*lying holds=$o>
  topic:
    - (NP <noun is=topic>)
    - (NP (JJ ancient) <ancient>)
    - (NP (JJ modern) (NN art))
  ancient: [(NNS cities), (NNS languages), (NN architecture), (NN medicine)]
  it: [<$num=sg> (NP (PRP it)), <$num=pl> (NP (PRP them))]
  it_subject: [<$num=sg> (NP (PRP it)), <$num=pl> (NP (PRP they))]

  # Predicates.
  did:
    - (VP <*verb form=past subj=$subj agents=$num obj=$o ref=$r> <object is=$o ref=$r>)
  do:
    - (VP <*verb form=base is=task subj=$subj agents=$num obj=$o ref=$r> <object is=$o ref=$r>)
  chore:
    - (VP <*verb form=base is=laborious subj=$subj obj=$o> <the is=$o>)
  chore_done:
    - (VP <*verb form=past is=laborious subj=$subj obj=$o> <the is=$o>)
  # Verbs after which a quality of their object is worth reporting.
  chosen:
    - <verb form=$form subj=$subj obj=$obj is=buy|bake|cook|prepare|order|serve|pick|plant|write|read|borrow|recommend|sing|compose|watch|design|build|visit|rent|adopt|knit|sign|solve|organize|translate|eat|deliver>
  faulty:
    - <flaw is=$f> <*fault subj=$subj obj=$obj is=$f>
  fault:
    - <$subj=adult> <$obj=floor|carpet|window|oven|vehicle|linen|crockery> <$is=dirty|filthy>
    - <$subj=adult> <$obj=appliance|gate|lamp|mirror|vase|device> <$is=broken>
    - <$subj=mechanic> <$obj=machinery> <$is=damaged>
    - <$subj=adult|tailor> <$obj=garment> <$is=torn>
    - <$subj=gardener> <$obj=hedge|lawn> <$is=overgrown>
    - <$subj=boss> <$obj=scheme> <$is=unrealistic>
  got:
    - (VBD bought) <purchase is=$is>
    - <$is=soup|stew|rice|noodles|coffee|tea|juice|lemonade> (VBD ordered)
  purchase:
    - <$is=bread|cheese|potatoes|carrots|cherries|plums|berry|flower|footwear>
  halted: [(VBD stopped), (VBD waited), (VBD stood), (VBD paused)]
  seemed: [(VBD looked), (VBD seemed)]
  mood:
    - (ADJP <maybe_degree> <feeling>)
  feeling: [(JJ tired), (JJ happy), (JJ cheerful), (JJ calm)]
  afterwards:
    - (VP <seemed> <mood>)
    - (VP <was num=$num> (ADJP (RB very) <courteous>))
    - (VP <has num=$num> (ADVP (RB already)) (VP (VBN left)))
    - (VP (VBD left) (ADVP (RB early)))
  courteous: [(JJ friendly), (JJ helpful), (JJ polite)]
  graded:
    - (ADJP <maybe_degree> <*quality of=$of>)
  maybe_degree: ["", 3x (RB very), (RB quite), (RB extremely), 0.5x (RB fairly), (RB really)]
  much: ["", (RB much), (RB slightly)]
  was: [<$num=sg> (VBD was), <$num=pl> (VBD were)]
  is: [<$num=sg> (VBZ is), <$num=pl> (VBP are)]
  is_or_was: [<is num=$num>, <was num=$num>]
  has: [<$num=sg> (VBZ has), <$num=pl> (VBP have)]
  already:
    - (ADVP (RB already))
    - (ADVP (RB just))
  modal_verb: [3x (MD will), (MD should), (MD must), (MD might), (MD can)]
  why: [(WRB why), (WRB when)]

  # Adjuncts.
  pp:
    - <$prep=to> (PP (TO to) <the is=$is>)
    - <$prep=in|on|at|under|along|through|down|up|across|into|over|for|about|with|of> (PP <preposition is=$prep> <the is=$is>)

  goal:
    - <$is=mug|glass|envelope|folder|basket> (PP <preposition is=$prep> <object is=$is ref=indef>)
    - <$is=refrigerator|cupboard|sink|shelf|desk|table|closet|van|truck|trunk|drawer|basement|garage|hallway|barn|pasture|backpack|soup|stew|sauce> <pp prep=$prep is=$is>
  where:
    - (PP <preposition is=$p> (NP (DT the) <*noun is=$is prep=$p>))
  lying:
    - (PP <preposition is=$p> (NP (DT the) <*spot holds=$holds prep=$p>))
  how:
    - 3.2x (ADVP <manner is=$is>)
    - (ADVP (RB very) <manner is=$is is=carefully|slowly|quickly|quietly|loudly|gently|neatly|politely|patiently|softly|clearly>)
    - 1.8x (ADVP <manner_pair is=$is>)
  manner_pair:
    - <$is=thoroughly> (RB quickly) (CC but) (RB thoroughly)
    - <$is=carefully> (RB slowly) (CC and) (RB carefully)
    - <$is=neatly> (RB quickly) (CC and) (RB neatly)
    - <$is=easily> (RB quickly) (CC and) (RB easily)
    - <$is=clearly> (RB slowly) (CC and) (RB clearly)
  maybe_how:
    - ""
    - 1.1x <how is=$is>
  sequencer:
    - 2x (RB then)
    - <$verb=laugh|giggle|cough|sneeze|frown|smile> (RB suddenly)
    - <$verb=smile|nod> (RB finally)
  when:
    - 2.6x <$span=day> (NP (NN yesterday))
    - 0.5x <$span=day> (NP (NN today))
    - 1.6x <$span=day> (NP (DT this) <daytime>)
    - 0.5x <$span=day> (NP (JJ last) (NN night))
    - 0.7x <$span=day> (NP (NN yesterday) <daytime>)
    - 0.4x <$span=day> (PP <before> (NP <meal>))
    - 1.2x <$span=day> (NP (DT the) <next> <day>)
    - 0.6x <$span=day> (NP (DT the) (JJ other) (NN day))
    - 0.9x <$span=day> (ADVP (NP (DT an) (NN hour)) (RB ago))
    - 2.4x <$span=day> (ADVP (NP (DT a) (JJ few) <units>) (RB ago))
    - 0.8x <$span=day> (ADVP (NP (DT a) (JJ few) <units>) (RB later))
    - 1.3x <$span=day> (ADVP (NP (NP (DT a) (NN couple)) (PP (IN of) (NP <units>))) (RB ago))
    - 0.4x <$span=day> (ADVP (NP (NP (DT a) (NN couple)) (PP (IN of) (NP <units>))) (RB later))
    - 2x <$span=long> (NP (JJ last) <season>)
    - <$span=long> (NP (DT the) (JJ following) (NN year))
    - <$span=long> (ADVP (NP (JJ several) (NNS years)) (RB ago))
    - <$span=long> (ADVP (NP (DT a) (JJ few) (NNS months)) (RB ago))
  # Final adjuncts are frequent, so that the last few words are not reliably a phrase.
  tail:
    - "0.7x "
    - 8.1x <when span=$span>
  front:
    - 7.2x <when span=$span>
    - <$span=day> (NP (DT that) <daytime>)
    - <$span=day> (ADVP (RB later))
    - <$span=day> (PP (IN in) (NP (DT the) <daytime>))
    - 0.5x <$span=day> (PP <before> (NP <meal>))
    - <$span=none> (ADVP (RB then))
  maybe_front:
    - "0.9x "
    - 1.1x <front span=$span>
  later: [2x <tomorrow>, (ADVP (RB later)), (NP (DT this) (NN afternoon)), (ADVP (RB soon))]
  how_long:
    - 2.1x (NP (NN yesterday))
    - (NP (DT this) <daytime>)
    - (NP (NN yesterday) <daytime>)
    - (NP (DT all) <daytime>)
    - (NP (DT the) (JJ whole) <daytime>)
    - 0.9x (PP (IN for) (NP (DT a) (JJ few) (NNS hours)))
  now:
    - (ADVP (RB now))
    - (ADVP (RB right) (RB now))
  # A future time cannot attach to the past verb above it.
  tomorrow:
    - 2x (NP (NN tomorrow))
    - (NP (NN tomorrow) <daytime>)
  recently:
    - 2x (NP (NN yesterday))
    - (NP (NN today))
    - 2x (NP (DT this) <daytime>)
    - (NP (JJ last) (NN night))
  how_often:
    - <$is=daily> (NP (DT every) (NN day))
    - <$is=daily> (NP (DT every) (NN morning))
    - <$is=weekly> (NP (DT every) (NN week))
    - <$is=weekly> (NP (DT every) (JJ other) (NN week))
    - (ADVP (RB regularly))
  before: [(IN before), (IN after)]
  next: [2x (JJ next), (JJ following)]
  day: [(NN day), (NN morning)]
  units: [(NNS hours), (NNS days)]
  daytime: [(NN morning), (NN afternoon)]
  meal: [(NN breakfast), 2x (NN lunch), (NN dinner)]
  season: [2x (NN year), (NN summer), (NN spring), (NN month)]

  # Parts of the twins.
  doer:
    - 9x <titled is=$is>
    - <$is=adult> <he>
  titled:
    - 5x (NP (DT the) <agent is=$is>)
    - 3x (NP (DT the) <character of=$k> <*agent is=$is is=$k>)
    - 4x (NP (DT the) <title of=$k> <*agent is=$is is=$k>)
    - 2x (NP (DT the) <character of=$k> <title of=$k> <*agent is=$is is=$k>)
    - 1.5x (NP (PRP$ my) <relative is=$is>)
    - 1.5x (NP (PRP$ my) <character of=$k> <*relative is=$is is=$k>)
  placed_doer:
    - (NP (NP (DT the) <*agent is=$is prep=$p at=$w>) (PP <preposition is=$p> (NP (DT the) <site is=$w>)))
    - (NP (NP (DT the) <*agent is=$is prep=$p at=$w>) (PP <preposition is=$p> (NP (DT the) <site_kind of=$k> <*site is=$w is=$k>)))
  stuff:
    - 2x (NP <goods is=$is>)
    - 2x (NP <goods_opinion of=$k> <*goods is=$is is=$k>)
    - 2.5x (NP <goods_kind of=$k> <*goods is=$is is=$k>)
    - 2.5x (NP <goods_opinion of=$k> <goods_kind of=$k> <*goods is=$is is=$k>)
  path:
    - (PP <preposition is=$prep> (NP (DT the) <site is=$is>))
    - (PP <preposition is=$prep> (NP (DT the) <site_kind of=$k> <*site is=$is is=$k>))
  dealt:
    - (VP <*dealer form=$form subj=$subj obj=$o> <stuff is=$o>)
  dealt_somehow:
    - (VP <*dealer form=$form subj=$subj obj=$o how=$h> <stuff is=$o> <somehow is=$h>)
  somehow:
    - (ADVP <plain_adverb is=$is>)
  maybe_somehow: ["", <somehow is=$is>]
  period:
    - (PP (IN at) (NP <hour>))
    - (PP (IN in) (NP (DT the) <daytime>))
    - (PP (IN on) (NP <rainy> (NNS days)))
    - 0.5x (PP (IN during) (NP (DT the) (JJ long) <long_time>))
    - (PP (IN at) (NP <hour>)) (ADVP (RB again))
    - (PP (IN in) (NP (DT the) <daytime>)) (ADVP (RB too))
    - 0.7x (PP (IN on) (NP <rainy> (NNS days))) (ADVP (RB too))
    - (PP (IN at) (NP (NP (DT the) (NN end)) (PP (IN of) (NP (DT the) (NN day)))))
    - (PP (IN after) (NP (DT that)))
  helping: [(NN cup), (NN mug), (NN glass), (NN jug)]
  long_time: [(NN winter), (NN journey), (NN holiday)]
  hour: [(NN noon), (NN night), (NN dawn)]
  rainy: [(JJ rainy), (JJ cold), (JJ quiet)]
  for_someone: [(PP (IN for) (NP (PRP us))), (PP (IN for) (NP (DT the) <company>))]
  company: [(NNS children), (NNS guests), (NN family)]
  at_first: [(ADVP (RB then)), (ADVP (RB later))]
  did_or_could: [(VBD did), (MD could), (MD would)]
  tried: [(VBD tried), (VBD had), (VBD began)]
  went_away:
    - (VP (VBD went) (ADVP (RB home)))
    - (VP (VBD went) (ADVP (RB upstairs)))
    - (VP (VBD drove) (ADVP (RB north)))
    - 2x (VP (VBD left))
  fared:
    - <went_away>
    - (VP <linking> (ADJP <state>))
  linking: [(VBD felt), (VBD became), (VBD grew), (VBD got)]
  state: [(JJ sleepy), (JJ hungry), (JJ angry), (JJ weak), (JJ sad), (JJ ill), (JJ dizzy), (JJ impatient)]
  became:
    - <$subj=adult|child|beast> (VP (VBD fell) (ADJP <deep> (JJ asleep)) <maybe_somehow is=outdoors|indoors|outside>)
    - <$subj=adult|child> (VP (VBD lay) (ADJP (RB wide) (JJ awake)) <maybe_somehow is=upstairs|downstairs|overnight>)
    - <$subj=adult|child> (VP (VBD went) (ADJP (JJ bright) <blush>) <maybe_somehow is=onstage>)
    - <$subj=adult|child|beast> (VP (VBD got) (ADJP (NN ice) (JJ cold)) <maybe_somehow is=outdoors|outside|overnight>)
  deep: [(RB fast), (RB sound)]
  blush: [(JJ red), (JJ pink)]
  regularly: [(ADVP (RB regularly)), (ADVP (RB occasionally)), (ADVP (RB frequently))]
  lately: [(ADVP (RB again)), (ADVP (RB recently))]
  would: [(MD would), (MD will), (MD might)]
  asking: [2x (VBD did), (VBZ does), (MD will)]

sandhi:
  - {word: a, before: "(?!uni|use)[aeiou]", becomes: an}

nonsense:
  person: {category: noun, same: [mass]}
  noun: {category: noun, same: [mass]}
  adjective: {category: quality}
  quality: {category: quality}
