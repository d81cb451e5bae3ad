# Model-labelled. A place is file:tree:word; trees count from 1 and words from 0.
offensive: ["1399:131:0", "1402:101:0", "1403:702:0", "20020731-nyt:112:0", "Effing-Idiot:195:0", "Homosexuality:31:0",
  "Madame_White_Snake:15:0", "Nathans_Bylichka:183:0", "Nathans_Bylichka:232:0", "captured_moments:319:0",
  "captured_moments:502:0"]
fragment: ["1401:108:0", "1402:238:0", "1403:93:0", "2nd_Gore-Bush:1036:0", "Fermentation_HR5034:61:0",
  "captured_moments:387:0"]
ungrammatical: ["112C-L014:3:0", "Day3PMSession:314:0", "Day3PMSession:1314:0", "1400:182:0", "1401:131:0",
  "1401:173:0", "1402:405:0", "1402:406:0", "1402:663:0", "1403:729:0", "20020731-nyt:123:0", "2nd_Gore-Bush:983:0",
  "3rd_Bush-Kerry:450:0", "3rd_Bush-Kerry:1049:0", "Black_and_white:147:0", "IntroDublin:64:0",
  "JurassicParkIV-Scene_3:87:0", "Lessig-court-transcript:349:0", "Lessig-court-transcript:393:0", "detroit:186:0",
  "easy_money:15:0", "pirates:336:0", "pirates:1676:0", "united1:23:0"]
name_or_number: ["112C-L013:8:0", "1400:534:0", "3rd_Bush-Kerry:95:0"]
