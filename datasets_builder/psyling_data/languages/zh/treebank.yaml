source: mctb
# Few whole sentences are short enough, so clauses between these marks count too.
clause_boundaries: ["，", "；"]
final_punctuation: ["。", "！"]
root_labels: [IP]
required_children: [NP, VP]
# Left out: names, numbers, punctuation, interjections, foreign words and noise.
tags: [AD, AS, BA, CC, DEC, DEG, DER, DEV, DT, ETC, JJ, LB, LC, M, MSP, NN, NT, P, PN, SB, SP, VA, VC, VE, VV, CS]
phrase_labels: [ADJP, ADVP, CLP, CP, DNP, DP, DVP, IP, LCP, NP, PP, QP, UCP, VCD, VCP, VNV, VP, VPT, VRD, VSB]
text: '[\u4e00-\u9fff]+'
obscene: 他妈的|他娘的|王八蛋|混蛋|婊子|贱人|傻逼|放屁|狗屁
