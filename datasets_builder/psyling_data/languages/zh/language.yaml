name: Chinese
unit: character
clause_labels: [IP, CP]
non_phrase_labels: [VCD, VCP, VNV, VPT, VRD, VSB]
# One-character prepositions, and what comes closest to articles, for the shortcuts.
phrase_openers: [一, 这, 那, 在, 从, 对, 给, 向, 往, 跟, 比, 为, 用, 于, 朝, 离, 替, 把, 被]
articles: [一, 这, 那]
verb_cue: '.[了过着]'
# With the phrase openers, these are what twins have in common.
function_words: [的, 地, 得, 了, 着, 过, 吗, 呢, 吧, 们, 个, 位, 里, 上, 不, 没, 别, 很, 太, 都, 也, 就, 还, 又, 正, 是, 有, 和,
                 会, 能, 要, 想, 我, 你, 他, 她, 咱, 谁, 每, 常, 已, 经, 最, 更, 真, 非, 特, 总, 终, 刚, 才, 小, 老, 大, 子, 师, 员, 者]
