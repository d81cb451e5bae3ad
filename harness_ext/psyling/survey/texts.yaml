# Model-written. A language without its own texts gets the English ones around its own prompt.
en:
  title: A study of language
  deletion: "You will see how someone says one sentence, and guess how they would say another. Each question stands alone: the earlier ones tell you nothing about it. There are no right answers."
  rating: "You will see pairs of words, and say how much sense each makes on its own. “Nice family” makes a lot of sense, and “educated hairbrush” does not. The words were paired at random, so a few pairs may be offensive."
  participant: Your participant ID
  participant_rule: Letters, digits, dots, underscores and hyphens, starting with a letter or digit
  start: Start
  answer: Your answer
  next: Next
  question: How much sense does this make?
  lowest: doesn't make any sense
  highest: makes perfect sense
  done: That was all. Thank you! Please save your answers and send the file to the researcher.
  save: Save my answers
  not_stored: This browser cannot keep your progress. Do not close the page.
zh:
  title: 语言研究
  deletion: 你会先看到一个人怎样说一句话，然后猜一猜另一句话他会怎么说。每道题都是独立的，和前面的题目没有关系。答案没有对错之分。
  participant: 你的被试编号
  participant_rule: 只能用英文字母、数字、点、下划线和连字符，以字母或数字开头
  start: 开始
  answer: 你的回答
  next: 下一题
  done: 全部完成，谢谢！请保存你的回答，并把文件发给研究者。
  save: 保存我的回答
  not_stored: 这个浏览器无法保存进度，请不要关闭页面。
