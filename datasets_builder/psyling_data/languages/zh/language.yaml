name: Chinese
unit: character
clause_labels: [IP, CP]
non_phrase_labels: [VCD, VCP, VNV, VPT, VRD, VSB]
# One-character prepositions, and what comes closest to articles, for the shortcuts.
phrase_openers: [一, 这, 那, 在, 从, 对, 给, 向, 往, 跟, 比, 为, 用, 于, 朝, 离, 替, 把, 被]
