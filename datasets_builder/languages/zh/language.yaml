name: Chinese
unit: character
clause_labels: [IP, CP]
non_phrase_labels: [VCD, VCP, VNV, VPT, VRD, VSB]
