# Mandarin, bracketed as in the Penn Chinese Treebank, without function tags or empty elements.
# Preverbal adjuncts are sisters of the inner VP. 了 is AS straight after a verb and SP anywhere else.
constructions:
  # Intransitives and adjectival predicates
  intransitive_perfective:
    - 6x (IP <short_person is=$s> (VP <*intransitive use=event|change subj=$s> (AS 了)))
    - (IP (NP <time is=past>) <simple_person is=$s> (VP <*intransitive use=event subj=$s> (AS 了)))
  change_of_state:
    - (IP <third is=$s> (VP (ADVP (AD 已经)) (VP <*intransitive use=change subj=$s> (AS 了))))
    - (IP <third is=$s> (VP (ADVP <adverb is=sure>) (VP <*intransitive use=change|event subj=$s> (AS 了))))
  inchoative_adjective:
    - 1.5x (IP <anyone> (VP <trait is=condition> (AS 了)))
  coordinated_subject:
    - (IP (NP <pronoun form=sg> (CC 和) <relative is=$s>) (VP (ADVP (AD 都)) (VP <*intransitive use=event subj=$s> (AS 了))))
    - (IP (NP <relative is=$s> (CC 和) <relative is=$s>) (VP (ADVP (AD 都)) (VP (VV 喜欢) (IP (VP <*activity use=hobby subj=$s obj=$o> <bare is=$o>)))))
  adjectival_predicate:
    - 2x (IP <this is=$o> (VP (ADVP <degree tone=$t>) (VP <*adjective of=$o tone=$t>)))
    - (IP <third is=adult|elder> (VP (ADVP <degree tone=good>) (VP <trait is=character>)))
    - 1.5x (IP <bare is=$o> (VP (ADVP <degree tone=$t>) (VP <*adjective of=$o of=dish|soup|noodles|tea|room|fruit|melon|match|film|soft tone=$t>)))
  excessive_degree:
    - 2x (CP (IP <this is=$o> (VP (ADVP (AD 太)) (VP <*exclaimed of=$o>))) (SP 了))
    - 1.5x (CP (IP <bare is=$o> (VP (ADVP (AD 太)) (VP <*exclaimed of=$o among=dish|soup|noodles|tea|room|fruit|clothes|shoes|film|furniture|bag>))) (SP 了))
  paired_adjectives:
    - 0.7x (IP <definite is=$o> (VP (VP (ADVP (AD 又)) (VP <*adjective of=$o tone=good is=结实|暖和|厚实|新鲜|宽敞|整洁|耐用|聪明|活泼|轻便|合身|合脚|软>)) (VP (ADVP (AD 又)) (VP <adjective of=$o tone=good is=漂亮|好看|好吃|明亮|省电|可爱|舒服>))))
  comparative:
    - (IP <known is=adult> (VP (PP (P 比) (NP <pronoun form=sg>)) <even_more> (VP <trait is=measure>)))
    - (IP (NP <pronoun form=sg>) (VP (PP (P 比) (NP (NP <pronoun form=sg>) (NP <relative is=adult form=usual>))) <even_more> (VP <trait is=measure>)))
    - 2x (IP (NP (DP (DT 这) (CLP <classifier is=$c>)) (NP <*noun is=$o cl=$c>)) (VP (PP (P 比) (NP (DP (DT 那) (CLP <classifier is=$c>)))) <even_more> (VP <**adjective of=$o>)))
  attitude_pp:
    - 2.4x (IP <third is=adult|elder|老师> (VP (PP (P 对) <partner>) (ADVP <degree tone=good>) (VP <trait is=attitude>)))
  distance_pp:
    - (IP <home> (VP (PP (P 离) (NP <place is=far|sight|超市|公园>)) <distance>))
  copula:
    - (IP <known is=adult> (VP (VC 是) <occupation>))
    - (IP (NP (PN 这)) (VP (VC 是) <possessed is=book|gadget|bike|bag|pen|umbrella|clothes|pet|glasses>))

  # Aspect and objects
  perfective_transitive:
    - 4x (IP <person is=$s num=sg> (VP <*obtain subj=$s obj=$o> (AS 了) <one is=$o>))
  temporal_adjunct:
    - 1.5x (IP <person is=$s num=sg> (VP <when is=$t> (VP <*obtain ago=$t subj=$s obj=$o> (AS 了) <one is=$o>)))
  fronted_time:
    - 3x (IP <when is=$t> <person is=$s num=sg> (VP <*obtain ago=$t subj=$s obj=$o> (AS 了) <one is=$o>))
  locative_adjunct:
    - 2x (IP <person is=$s num=sg> (VP <at is=$p> (VP <*obtain subj=$s obj=$o at=$p> (AS 了) <one is=$o>)))
    - (IP <person is=$s> (VP <at is=$p> (VP <*intransitive subj=$s at=$p>)))
  progressive:
    - (IP <person is=$s> (VP (ADVP (AD 正在)) (VP <*activity subj=$s obj=$o> <bare is=$o>)))
    - 2x (IP <short_person is=$s> (VP (ADVP (AD 在)) (VP <*activity subj=$s obj=$o> <bare is=$o>)))
  progressive_with_particle:
    - 3x (CP (IP <person is=$s> (VP (ADVP (AD 正)) <at is=$p> (VP <*activity subj=$s obj=$o at=$p> <bare is=$o>))) (SP 呢))
  habitual:
    - (IP <person is=$s> (VP <often> <at is=$p> (VP <*activity use=hobby|study subj=$s obj=$o at=$p> <bare is=$o>)))
    - (IP <person is=$s> (VP (ADVP <adverb is=often>) <at is=$p> (VP <*intransitive use=pastime subj=$s at=$p>)))
  experiential:
    - 2x (IP <person is=adult> (VP <ever> (VP <*experience obj=$o kind=$k> (AS 过) <object is=$o kind=$k>)))
  durative:
    - 2x (IP <person is=adult|pupil|elder num=sg> (VP <*carry obj=$o> (AS 着) <one is=$o>))
  duration_phrase:
    - (IP <person is=$s> (VP <*activity use=long subj=$s obj=$o> (AS 了) (NP (DNP <duration> (DEG 的)) <bare is=$o>)))
  verb_reduplication:
    - 1.5x (IP <person is=adult|pupil|elder num=sg> (VP (VNV <*brief is=$v obj=$o> (AS 了) <brief is=$v obj=$o>) <that is=$o>))
  negated_perfective:
    - (IP <person is=$s num=sg> (VP (ADVP (AD 还)) (ADVP <not_yet>) (VP (VRD <*affect use=finish subj=$s obj=$o> (VV 完)) <that is=$o>)))
    - (IP <third is=$s> (VP (ADVP (AD 还)) (ADVP <not_yet>) (VP <*intransitive use=change subj=$s>)))
  sentence_final_le:
    - 3x (CP (IP <third is=$s> <outing subj=$s>) (SP 了))
    - 2x (CP (IP <person is=$s num=sg> (VP (ADVP (AD 已经)) (VP (VRD <*affect use=hard subj=$s obj=$o res=$r> <result is=$r>) <absent is=$o>))) (SP 了))
    - (CP (IP <person is=$s num=sg> (VP (VV 开始) (VP <*activity use=chore|study|work subj=$s obj=$o> <bare is=$o>))) (SP 了))
  bare_object:
    - 1.5x (IP <short_person is=adult> (VP (ADVP (AD 不)) <diet>))
    - 2x (IP <short_person is=adult|pupil> (VP (VV 喜欢) <bare is=猫|狗|花|兔子|bouquet|subject|音乐|足球|书法|京剧|ball>))
  coordinated_object:
    - 1.5x (IP <person is=adult num=sg> (VP (VV 买) (AS 了) <two_things>))

  # Coverbs and adverbials
  benefactive:
    - 3x (IP <person is=$s num=sg> (VP (PP (P 给) <other>) (VP <*obtain use=gift subj=$s obj=$o> (AS 了) <one is=$o>)))
  instrumental:
    - (IP <person is=$s> (VP (ADVP <adverb is=often>) (PP (P 用) (NP <tool is=$t>)) (VP <*activity subj=$s obj=$o tool=$t> <bare is=$o>)))
  comitative:
    - (IP <simple_person is=adult> (VP (ADVP <adverb is=often>) (PP (P 跟) <other>) (ADVP (AD 一起)) <pastime subj=adult>))
    - 3x (CP (IP <simple_person is=adult|elder> (VP (ADVP (AD 正在)) (PP (P 跟) <partner>) (VP <social use=chat>))) (SP 呢))
  source_pp:
    - 2x (IP <person is=adult num=sg> (VP (PP (P 从) <site is=$p>) (VP (VRD <*position use=out obj=$o to=$p> (VV 出)) (AS 了) <one is=$o>)))
  manner_adverbial:
    - 2x (IP <person is=$s> (VP (ADVP (AD 正在)) <how is=$m> (VP <*activity subj=$s obj=$o how=$m> <bare is=$o>)))
    - (IP <third is=adult|pupil|elder> (VP <how is=entering> <enter>))

  # Complements of the verb
  resultative:
    - 1.5x (IP <person is=$s num=sg> (VP (ADVP (AD 终于)) (VP (VRD <*affect use=hard subj=$s obj=$o res=$r> <result is=$r>) (AS 了) <definite is=$o>)))
    - (IP <person is=$s num=sg> (VP (ADVP (AD 已经)) (VP (VRD <*affect use=task|finish subj=$s obj=$o res=$r> <result is=$r>) (AS 了) <that is=$o>)))
    - (IP <person is=$s num=sg> (VP (VRD <*affect use=mishap subj=$s obj=$o res=$r> <result is=$r>) (AS 了) <definite is=$o>))
  potential_complement:
    - 3x (CP (IP <person is=adult|pupil num=sg> (VP <cannot obj=$o> <absent is=$o>)) (SP 了))
  descriptive_complement:
    - 2x (IP <third is=$s> (VP <*perform subj=$s so=$a> (DER 得) (VP (ADVP <degree tone=good>) (VP <extent is=$a>))))
  verb_copying:
    - (IP <person is=$s num=sg> (VP (VP <*activity use=skill is=打|踢|弹|拉|吹|唱|跳|下|做 is=$v subj=$s obj=$o> <bare is=$o>) (VP <copy is=$v> (DER 得) (VP (ADVP <degree tone=good>) (VP (VA 好))))))
  postverbal_locative:
    - (IP (NP (DP <demonstrative> (CLP (M 只))) (NP <noun is=pet>)) (VP <pet_manner> (VP <pet_verb> <at is=沙发|地板|草地|门口|院子|阳台|椅子>)))
  double_object:
    - 2.8x (IP <person is=adult|elder num=sg> (VP <*transfer use!=back obj=$o> <other> <one is=$o>))

  # 把, 被 and topics
  ba_resultative:
    - 2x (IP <person is=$s num=sg> (VP (BA 把) (IP <definite is=$o> (VP (VRD <*affect use=task|finish|gone|mishap subj=$s obj=$o res=$r> <result is=$r>) (AS 了)))))
  ba_locative:
    - 2x (IP <person is=adult|elder num=sg> (VP (BA 把) (IP <given is=$o> (VP <*position use=at obj=$o to=$p> <at is=$p>))))
    - 3.5x (CP (IP <person is=adult num=sg> (VP (BA 把) (IP <definite is=$o> (VP <*position use=lost obj=$o to=$p> (PP (P 在) (NP <place is=$p>)))))) (SP 了))
  ba_directional:
    - 1.7x (IP <person is=adult num=sg> (VP (BA 把) (IP <that is=$o> (VP (VRD <*position use=into obj=$o to=$p> (VV 进)) (AS 了) (NP <place is=$p>)))))
  ba_dative:
    - 2x (IP <person is=adult|elder num=sg> (VP (BA 把) (IP <that is=$o> (VP <*transfer obj=$o> (AS 了) <other>))))
  ba_descriptive:
    - (IP <person is=$s> (VP (BA 把) (IP <given is=$o> (VP <*affect subj=$s obj=$o state=$r> (DER 得) (VP <outcome is=$r>)))))
  long_passive:
    - 2x (IP <definite is=$o> (VP (LB 被) (IP <person is=$s num=sg> (VP (VRD <*affect use=mishap|gone subj=$s obj=$o res=$r> <result is=$r>) (AS 了)))))
  short_passive:
    - (IP <definite is=$o> (VP (SB 被) (VP (VRD <*affect use=mishap|gone obj=$o res=$r> <result is=$r>) (AS 了))))
  patient_subject_question:
    - (CP (IP <definite is=$o> (VP (VRD <*affect use=task|hard obj=$o res=$r> <result is=$r>) (AS 了))) (SP 吗))
  patient_subject:
    - (IP <given is=$o> (VP (ADVP (AD 已经)) (VP (VRD <*affect use=task obj=$o res=$r> <result is=$r>) (AS 了))))
  topicalized_object:
    - (IP <that is=$o> (NP <pronoun>) (VP <ever> (VP <*experience kind=definite obj=$o> (AS 过))))
  shi_de_cleft:
    - 3x (CP (IP <this is=$o> (VP (VC 是) (IP <simple_person is=$s> (VP <at is=$p> (VP <*obtain use=buy subj=$s obj=$o at=$p>))))) (SP 的))

  # Existence
  existential:
    - 2x (IP <site is=$p> (VP (VE 有) <one is=$o>)) <*placed obj=$o to=$p>
  locative_inversion:
    - 2.5x (IP <site is=$p> (VP <*position use=stay obj=$o to=$p> (AS 着) <one is=$o>))
  possessive_you:
    - 1.5x (IP <person is=adult|pupil num=sg> (VP (VE 有) <one is=pet|bike|car|照相机|收音机|钢笔|toy>))

  # Modals, control and serial verbs
  modal_ability:
    - 2.5x <$s=adult|pupil|elder> (IP <short_person is=$s> <*can subj=$s>)
  modal_desire:
    - 2x (IP <person is=$s num=sg> (VP (VV 想) (VP <*obtain use=buy|order|eat|keep subj=$s obj=$o> <one is=$o>)))
  subject_control:
    - (IP <person is=$s> (VP <social use=like> (IP <pastime subj=$s>)))
    - (IP <person is=$s> (VP <social use=plan> (IP (VP <when is=future> <outing subj=$s>))))
  object_control:
    - (IP <known is=adult|elder> (VP <social use=ask> (NP <pronoun>) (IP (VP <*activity use=chore obj=$o> <bare is=$o>))))
    - (IP <known is=adult> (VP <social use=ask> (NP <pronoun>) (IP (VP (ADVP <adverb is=quick>) (VP (VRD <*affect use=task obj=$o res=$r> <result is=$r>) <bare is=$o>)))))
  serial_purpose:
    - (IP <person is=$s> (VP <when is=future> (VP (VV 要) <outing subj=$s>)))
    - 1.5x (IP <person is=$s num=sg> (VP (VP (VV 去) (NP <place is=$p>)) (VP <*obtain use=buy subj=$s obj=$o at=$p> (AS 了) <one is=$o>)))
  serial_means:
    - (IP <person is=adult> (VP <when is=future> (VP (VP <ride_verb is=$v> (NP <*ride by=$v>)) (VP (VV 去) (NP <place is=far|sight is!=机场>)))))
  serial_accompaniment:
    - 1.5x (IP <third is=adult|elder> (VP (VP <*carry use=hold obj=$o> (AS 着) <one is=$o>) <enter>))
  simultaneous_actions:
    - (IP <person is=adult num=sg> (VP (VP (ADVP (AD 一边)) <background>) (VP (ADVP (AD 一边)) (VP <*activity is=做|包|切|洗|擦|扫|拖|打扫|织|浇|收拾 subj=adult obj=$o> <bare is=$o>))))

  # Relative and complement clauses
  relative_in_subject:
    - 2x (IP (NP (CP (IP <simple_person is=$s> (VP <*obtain use=buy|cook subj=$s obj=$o>)) (DEC 的)) (NP <*noun is=$o is=$k>)) (VP (ADVP <degree tone=good>) (VP <adjective of=$k tone=good>)))
  relative_in_object:
    - 1.5x (IP (NP <pronoun>) (VP (ADVP <degree tone=good>) (VP (VV 喜欢) (NP (CP (IP (NP <relative is=$s>) (VP <*obtain use=make subj=$s obj=$o is!=起草|写>)) (DEC 的)) <bare is=$o>))))
  subject_relative:
    - (IP (NP (CP (IP (VP <*carry use=wear obj=$o> <bare is=$o>)) (DEC 的)) (DP (DT 那) (CLP (M 个))) (NP (NN 人))) (VP (VC 是) (NP (NP <pronoun form=sg>) (NP <relative>))))
  clausal_complement:
    - 1.5x (IP <person is=adult num=sg> (VP <social use=think> (IP <that is=$o> (VP (ADVP <degree tone=$t is!=真>) (VP <*adjective of=$o tone=$t>)))))
    - (IP (NP <pronoun is=我>) (VP <social use=learn> (IP <person is=$s num=sg> (VP <*obtain use=buy|keep subj=$s obj=$o obj=gadget|pet is!=挑> (AS 了) <one is=$o> ))))

  # Questions and commands
  particle_question:
    - 3x (CP (IP <you_or_third is=adult> (VP <*experience obj=$o kind=$k> (AS 过) <object is=$o kind=$k>)) (SP 吗))
    - 2x (CP (IP <you> (VP <social use=like> (IP <pastime subj=adult>))) (SP 吗))
    - 3x (CP (IP <third is=$s> (VP (VRD <*affect use=hard|finish subj=$s obj=$o res=$r> <result is=$r>) <absent is=$o>)) (SP 了) (SP 吗))
    - (CP (IP <you> (VP (VV 想) (VP <*obtain use=buy|eat obj=$o is!=挑> <that is=$o>))) (SP 吗))
  perfective_question:
    - 5x (CP (IP <asked is=$s> (VP <*intransitive use=change subj=$s> (AS 了))) (SP 吗))
  comparative_question:
    - 1.5x (CP (IP (NP (DP (DT 这) (CLP <classifier is=$c>)) (NP <*noun is=$o cl=$c>)) (VP (PP (P 比) (NP (DP (DT 那) (CLP <classifier is=$c>)))) (VP <**adjective of=$o>))) (SP 吗))
  ba_question:
    - 4.5x (CP (IP <you_or_third is=$s> (VP (BA 把) (IP <this is=$o> (VP (VRD <*affect subj=$s use=task|finish obj=$o res=$r> <result is=$r>) (AS 了))))) (SP 吗))
  modal_request:
    - 1.5x (CP (IP (NP (PN 你)) (VP (VV 能) (VP (VV 帮) <helped> (IP (VP <*activity use=chore obj=$o> <bare is=$o>))))) (SP 吗))
  a_not_a_question:
    - (IP <you> (VP (VNV (VV 会) (AD 不) (VV 会)) (VP <*activity use=skill obj=$o> <bare is=$o>)))
  wh_question:
    - (IP (NP (PN 谁)) (VP (VRD <*affect use=mishap|gone obj=$o res=$r> <result is=$r>) (AS 了) <definite is=$o>))
    - 0.5x (IP <you> (VP (ADVP (AD 为什么)) (ADVP (AD 不)) (VP (VV 喜欢) (IP <pastime subj=adult>))))
  imperative:
    - 2x (CP (IP (NP (PN 你)) (VP (BA 把) (IP <this is=$o> (VP (VRD <*position use=into obj=$o to=$p> (VV 进)) (NP <place is=$p>))))) (SP 吧))
    - 2x (IP (VP (ADVP (AD 别)) (VP (BA 把) (IP <definite is=$o> (VP (VRD <*affect use=mishap obj=$o res=$r> <result is=$r>) (AS 了))))))
  suggestion:
    - 3x (CP (IP <we> (VP <when is=future> <outing subj=adult>)) (SP 吧))

  # Adverbial clauses
  temporal_clause:
    - (IP (LCP (IP (VP (VRD <*activity use=chore is=做|洗|擦|扫|拖|打扫|浇|收拾 subj=$s obj=$o> (VV 完)) <bare is=$o>)) <after>) <simple_person is=$s> (VP (ADVP (AD 就)) (VP <intransitive is=出门|休息|睡觉> (AS 了))))
  conditional_clause:
    - (IP (CP (ADVP <if>) (IP (NP <time is=future>) (VP (ADVP (AD 不)) (VP <weather is=下雨|下雪>)))) (NP <pronoun>) (VP (ADVP (AD 就)) (VP (VV 去) (NP <place is=sight|公园|海边|郊外>))))
  causal_clause:
    - (IP (PP (P 因为) (IP <that is=$o> (VP (ADVP (AD 太)) (VP <*adjective is=贵|紧|小 of=$o of=clothes|appliance>)))) (NP <pronoun form=sg>) (VP (ADVP <not_yet>) (VP (VV 买))))
  causal_pp:
    - 0.7x (IP (NP (DNP <when is=past> (DEG 的)) (NP <occasion is=outdoor>)) (VP (PP (P 因为) (IP (VP <weather is=下雨|下雪>))) <called_off>))

# Sentences in which no function character shows where a phrase stops, so that many share an outline:
# 那个护士 听民族音乐呢, 那个留学生 画山水画呢.
twins:
  doing:
    - 6x (CP (IP <other_doer is=$s> <*doing subj=$s>) (SP 呢))
  habit:
    - 3x (IP <doer is=$s> (VP <usually> <*doing use=hobby|study|tidy subj=$s>))
  habit_question:
    - 3x (CP (IP <other_doer is=$s> <*doing use=hobby subj=$s>) (SP 吗))
  liking:
    - 4x (IP <doer is=$s> (VP <inclined> (IP <*doing use=hobby subj=$s>)))
  beginning:
    - 2x (CP (IP <doer is=$s> (VP (VV 开始) <*doing use=chore|study|work subj=$s>)) (SP 了))
  habit_with_place:
    - 4x (IP <doer is=$s> (VP <usually> <located is=$p> (VP <*activity use=hobby|study subj=$s obj=$o at=$p> <stuff is=$o>)))
  place_question:
    - 2x (CP (IP <brief_doer is=$s> (VP <located is=$p> (VP <*activity use=hobby|study subj=$s obj=$o at=$p> <stuff is=$o>))) (SP 吗))
  doing_at_a_place:
    - 3x (CP (IP <brief_doer is=$s> (VP <located is=$p> (VP <*activity subj=$s obj=$o at=$p> <stuff is=$o>))) (SP 呢))
  habit_with_instrument:
    - 2x (IP <doer is=$s> (VP <usually> (PP (P 用) (NP <tool is=$t>)) (VP <*activity subj=$s obj=$o tool=$t> <stuff is=$o>)))
  habit_with_companion:
    - 3x (IP <brief_doer is=$s> (VP <usually> (PP (P 跟) <my_kin>) <*shared subj=$s>))
  doing_with_a_companion:
    - 2x (CP (IP <brief_doer is=$s> (VP (ADVP (AD 正)) (PP (P 跟) <my_kin>) <*shared subj=$s>)) (SP 呢))
  habit_with_beneficiary:
    - 3x (IP <brief_doer is=$s> (VP <usually> (PP (P 给) <my_kin>) (VP <*obtain use=cook subj=$s obj=$o> <stuff is=$o>)))
  doing_in_a_manner:
    - 2x (IP <other_doer is=$s> (VP <how is=$m> (VP <*activity subj=$s obj=$o how=$m> (AS 着) <stuff is=$o>)))
  outing:
    - 2x (CP (IP <other_doer is=$s> <*outing subj=$s>) (SP 了))
  preference:
    - 2x (IP <doer is=adult|pupil> (VP <prefer> <coloured is=clothes|shoes|accessory|bag>))
    - (IP <doer is=adult|pupil> (VP <*carry use=wear obj=$o> <coloured is=$o>))
  recent_purchase:
    - 3x (IP <doer is=$s> (VP (NP <time is=past>) (VP <*obtain ago=past subj=$s obj=$o> (AS 了) <one_plain is=$o>)))
  finished_task:
    - 3x (CP (IP <doer is=$s> (VP (VRD <*affect use=hard|finish subj=$s obj=$o res=$r> <result is=$r>) <stuff is=$o>)) (SP 了))
  finished_thing:
    - 2x (CP (IP <this is=$o> (VP (VRD <*affect use=task|hard obj=$o res=$r> <result is=$r>) (AS 了))) (SP 吗))
  performance:
    - 2x (IP <other_doer is=$s> (VP <*perform subj=$s so=$a> (DER 得) (VP (ADVP (AD 很)) (VP <extent is=$a>))))
  attitude:
    - (IP <brief_doer is=adult> (VP (PP (P 对) <my_kin>) (ADVP <fairly>) (VP <trait is=attitude>)))
  comparison:
    - 2x (IP <brief_doer is=adult> (VP (PP (P 比) <my_kin is=adult>) (VP <trait is=measure>)))
  arrival:
    - 2x (CP (IP <other_doer is=$s> (VP <*intransitive use=change subj=$s> (AS 了))) (SP 吗))

rules:
  # 太…了 is a complaint, or praise with a few adjectives only.
  exclaimed:
    - 3x <adjective tone=bad of=$of of=$among>
    - <adjective is=好吃|好喝|好看|好听|漂亮|精彩|可爱|舒服|感人|香|美 of=$of of=$among>
  # People. The weights spread the length of the subject.
  person:
    - 3.5x (NP <pronoun form=sg>)
    - 0.7x (NP <pronoun form=$num form=pl>)
    - 2.5x (NP <relative is=$is>)
    - 0.8x (NP (NP <pronoun form=sg>) (NP <relative is=$is form=usual>))
    - 4.5x (NP <human is=$is form=$num bare=$num>)
    - 2x (NP (DP <demonstrative> (CLP <classifier is=$c>)) (NP <*human is=$is form=sg cl=$c>))
    - 0.6x (NP (DNP (NP <pronoun form=sg>) (DEG 的)) (NP <associate is=$is is=adult|pupil>))
    - 0.25x (NP (DNP (NP (NN 隔壁)) (DEG 的)) (NP <human is=$is is=小伙子|老太太|老先生|老爷爷|老奶奶|小姑娘|小男孩 form=sg>))
  simple_person:
    - (NP <pronoun form=sg>)
    - 2x (NP <relative is=$is>)
    - 3x (NP <human is=$is form=$num bare=$num>)
  short_person:
    - 3x (NP <pronoun form=sg>)
    - 2x (NP <relative is=$is>)
    - 0.5x (NP <human is=$is form=sg bare=sg>)
  # For what one would not say of oneself: guesses, praise, coming towards the speaker.
  third:
    - 3x (NP <pronoun form=sg is=third>)
    - (NP <relative is=$is>)
    - 0.5x (NP (NP <pronoun form=sg>) (NP <relative is=$is form=usual>))
    - 4x (NP <human is=$is form=sg bare=sg>)
    - (NP (DP <demonstrative> (CLP <classifier is=$c>)) (NP <*human is=$is form=sg cl=$c>))
  anyone:
    - 2x (NP <relative>)
    - <person is=adult|pupil|elder>
  partner:
    - (NP <pronoun>)
    - 1.5x (NP (DP <demonstrative> (CLP <classifier is=$c>)) (NP <*human is=adult|elder form=sg cl=$c>))
    - 2x (NP (DNP (NP <pronoun form=sg>) (DEG 的)) (NP <associate is=朋友|邻居>))
  helped:
    - 3x (NP <pronoun is=我>)
    - (NP <relative is=elder|爸爸|妈妈>)
  home:
    - (NP (NP <pronoun form=sg>) (NP (NN 家)))
    - (NP (NP <relative is=elder|叔叔|舅舅|姑姑>) (NP (NN 家)))
    - (NP (NP <pronoun form=pl>) (NP <place is=学校|公司>))
  known:
    - (NP <relative is=$is>)
    - (NP (NP <pronoun form=sg>) (NP <relative is=$is>))
    - (NP (DNP (NP <pronoun form=sg>) (DEG 的)) (NP <associate is=adult>))
  other:
    - 3x (NP <pronoun form=sg>)
    - (NP <associate is=朋友|邻居>)
  you:
    - 3x (NP (PN 你))
    - (NP (PN 你们))
    - 2x (NP (NP (PN 你)) (NP <relative is=adult>))
  you_or_third:
    - (NP (PN 你))
    - 2x <third is=$is>
  asked:
    - 4x (NP <pronoun form=sg is=third>)
    - (NP <relative is=$is>)
    - (NP (NP (PN 你)) (NP <relative is=$is>))
  we:
    - (NP (PN 我们))
    - (NP (PN 咱们))
  occupation:
    - (NP <human is=job is!=游客|客人 form=sg>)
    - 2x (NP (QP (CD 一) (CLP (M 名))) (NP <human is=job is!=游客|客人 form=sg>))
    - (NP (QP (CD 一) (CLP (M 位))) (DNP (ADJP <merit>) (DEG 的)) (NP <human is=job is!=游客|客人 form=sg>))
  merit: ["(JJ 优秀)", "(JJ 出色)"]

  # Things
  bare:
    - (NP <noun is=$is>)
  one:
    - 4x (NP (QP (CD 一) (CLP <classifier is=$c>)) (NP <*noun is=$is cl=$c>))
    - (NP (QP (CD 一) (CLP <classifier is=$c>)) (ADJP <short of=$k fresh=any>) (NP <*noun is=$is is=$k cl=$c>))
    - 1.5x (NP (QP (CD 一) (CLP <classifier is=$c>)) (DNP (ADJP <modifier of=$k>) (DEG 的)) (NP <*noun is=$is is=$k cl=$c>))
  this:
    - (NP (DP <demonstrative> (CLP <classifier is=$c>)) (NP <*noun is=$is cl=$c>))
  that:
    - 6x <this is=$is>
    - (NP (DP <demonstrative> (CLP <classifier is=$c>)) (ADJP <short of=$k is=红|蓝|白|黑|大|厚>) (NP <*noun is=$is is=$k cl=$c>))
  possessed:
    - (NP (DNP <owner> (DEG 的)) (NP <noun is=$is is=book|reference|gadget|bike|car|bag|pen|umbrella|clothes|shoes|pet|glasses|pocketable|ticket|crockery|drink>))
  owner:
    - (NP <pronoun form=sg>)
    - (NP <relative>)
  # 那 only: what is lost or taken away cannot be pointed at with 这.
  definite:
    - 2x <absent is=$is>
    - <possessed is=$is>
  absent:
    - (NP (DP <demonstrative is=那> (CLP <classifier is=$c>)) (NP <*noun is=$is cl=$c>))
  # A bare noun is read as definite after 把 and as a subject.
  given:
    - <bare is=$is>
    - <this is=$is>
  object:
    - <$kind=bare> <bare is=$is>
    - <$kind=definite> <this is=$is>
  two_things:
    - (NP <one_plain is=fruit|melon|vegetable> (CC 和) <one_plain is=sweet|面包>)
    - (NP <one_plain is=clothes> (CC 和) <one_plain is=shoes|accessory>)
    - (NP <one_plain is=book|reference> (CC 和) <one_plain is=pen>)
  one_plain:
    - (NP (QP (CD 一) (CLP <classifier is=$c>)) (NP <*noun is=$is cl=$c>))
  # Guards only: what is usually found where.
  placed:
    - <$obj=book|reference|pen|glasses|letter|print> <$to=桌子|书桌|抽屉|茶几|背包>
    - <$obj=fruit|melon|vegetable> <$to=冰箱|篮子>
    - <$obj=dish|soup|noodles|drink|crockery> <$to=餐桌|桌子>
    - <$obj=tree|pet|bike> <$to=院子|门口>
    - <$obj=furniture|soft|电视机|空调> <$to=房间|卧室|书房>
    - <$obj=clothes|linen> <$to=衣柜|行李箱>

  # Adjuncts
  site:
    - (LCP (NP <*place is=$is lc=里|上 lc=$l>) <localizer is=$l>)
    - (NP <place is=$is lc=none>)
  at:
    - (PP (P 在) <site is=$is>)
  when:
    - 3x (NP <time is=$is>)
    - (NP <time is=$is is=day> <time is=part>)
  often:
    - 3x (ADVP <adverb is=often>)
    - (DP (DT 每) (CLP (M 天))) (ADVP (AD 都))
  ever:
    - (ADVP (AD 没))
    - (ADVP (AD 从来)) (ADVP <not_yet>)
    - (NP (NT 以前))
    - (ADVP (AD 也))
  not_yet: ["(AD 没)", "(AD 没有)"]
  even_more: ["", "(ADVP (AD 更))", "(ADVP (AD 还))"]
  how:
    - (DVP (ADVP <manner is=$is>) (DEV 地))
  pet_manner:
    - (ADVP (AD 正))
    - (ADVP (AD 一直))
    - (DVP (ADVP (AD 懒洋洋)) (DEV 地))
    - (DVP (ADVP (AD 安静)) (DEV 地))
  duration:
    - (QP (CD 一) (CLP (M 天)))
    - (NP (QP (CD 一)) (NP <time is=上午|下午|晚上>))
  after: ["(LC 以后)", "(LC 之后)", "(LC 后)"]
  if: ["(CS 如果)", "(CS 要是)"]

  # Predicates
  distance:
    - 2x (VP (ADVP <degree tone=good is!=真>) (VP (VA 近)))
    - (VP (ADVP <degree is!=真>) (VP (VA 远)))
    - (VP (ADVP (AD 不)) (VP (VA 远)))
  pastime:
    - 4x (VP <*activity use=hobby subj=$subj obj=$o> <bare is=$o>)
    - (VP <intransitive use=pastime subj=$subj>)
  outing:
    - 2x (VP (VP (VV 去) (NP <place is=$p>)) (VP <*activity subj=$subj obj=$o go=$p> <bare is=$o>))
    - (VP (VP (VV 去) (NP <place is=$p>)) (VP <*intransitive subj=$subj go=$p>))
  can:
    - 2x (VP (VV 会) (VP <*activity use=skill subj=$subj obj=$o> <bare is=$o>))
    - (VP (ADVP (AD 不)) (VP (VV 会) (VP <*activity use=skill subj=$subj obj=$o> <bare is=$o>)))
  cannot:
    - <$obj=dish|noodles|snack|pastry|fruit> (VPT (VV 吃) (AD 不) (VV 下))
    - <$obj=soup|drink> (VPT (VV 喝) (AD 不) (VV 下))
    - 3x <$obj=pocketable|ticket|book|pen|umbrella|glasses|accessory|print> (VPT (VV 找) (AD 不) (VV 到))
    - <$obj=clothes|shoes> (VPT (VV 穿) (AD 不) (VV 下))
  diet:
    - (VP (VV 吃) <bare is=鱼|洋葱|胡萝卜|巧克力|芒果|早饭|汉堡包>)
    - (VP (VV 喝) <bare is=茶|咖啡|牛奶|豆浆|汤|粥>)
    - (VP (VV 看) <bare is=电视|报纸|小说|电视剧>)
  enter:
    - (VP (VRD (VV 走) (VV 进)) (AS 了) (NP <place is=客厅|房间|院子>))
    - (VP (VRD (VV 走) (VV 出)) (AS 了) (NP <place is=房间>))
    - (VP (VRD (VV 走) (AS 了) (VV 过来)))
    - (VP (VRD (VV 走) (AS 了) (VV 进来)))
  background:
    - (VP (VV 听) (NP <noun is=音乐|广播|歌|京剧>))
    - (VP (VV 哼) (NP <noun is=歌>))
  called_off:
    - (VP (VV 取消) (AS 了))
    - (VP (VV 推迟) (AS 了))
    - (VP (VV 延期) (AS 了))

  # Parts of the twins
  doer:
    - 6x <other_doer is=$is>
    - (NP <pronoun form=sg>)
  other_doer:
    - 4x (NP (DP <demonstrative> (CLP (M 个))) (NP <agent is=$is>))
    - 3x (NP (NP <pronoun form=sg is=third>) (NP <acquaintance is=$is>))
    - (NP (DNP (NP <pronoun form=sg is=third>) (DEG 的)) (NP <acquaintance is=$is>))
    - 2x (NP <title of=$k> <*agent is=$is is=$k>)
    - (NP (DP <demonstrative> (CLP (M 个))) (NP <title of=$k> <*agent is=$is is=$k>))
    - <brief_doer is=$is>
  brief_doer:
    - 3x (NP <pronoun form=sg is=third>)
    - (NP <agent is=$is>)
  # After a subject, 他 or 她 could clash with it.
  my_kin:
    - (NP (NP (PN 我)) (NP <acquaintance is=$is>))
    - (NP (NP (PN 你)) (NP <acquaintance is=$is>))
  stuff:
    - 2x <bare is=$is>
    - 3x (NP <genre of=$k> <*noun is=$is is=$k>)
    - 2x (NP (ADJP <quality of=$k>) (NP <*noun is=$is is=$k>))
  coloured:
    - (NP (DNP (ADJP <modifier of=$k>) (DEG 的)) (NP <*noun is=$is is=$k>))
  doing:
    - (VP <*activity use=$use subj=$subj obj=$o> <stuff is=$o>)
  shared:
    - (VP <*activity use=hobby is=看|听|打|踢|下|唱|跳|钓|放|喝|烤 subj=$subj obj=$o> <stuff is=$o>)
  located:
    - 2x <at is=$is>
    - (PP (P 在) (NP <place_owner of=$k> <*place is=$is is=$k>))
  usually: [(ADVP (AD 常)), (ADVP (AD 经常)), 0.5x (ADVP (AD 总))]
  inclined: [(VV 爱), (VV 喜欢), (VV 讨厌)]
  prefer: [(VV 喜欢), (VV 讨厌), (VV 偏爱)]
  fairly: [(AD 挺), (AD 十分), (AD 格外), (AD 相当)]

nonsense:
  human: {category: noun, agree: [cl]}
  noun: {category: noun, agree: [cl]}
  adjective: {category: adjective}
  modifier: {category: modifier}
  short: {category: short}
