# Model-written. A language without its own texts gets the English ones around its own prompt.
en:
  title: A study of language
  participant: Your participant ID
  participant_rule: Letters, digits, dots, underscores and hyphens, starting with a letter or digit
  start: Start
  answer: Your answer
  next: Next
  done: That was all. Thank you! Please save your answers and send the file to the researcher.
  save: Save my answers
  not_stored: This browser cannot keep your progress. Do not close the page.
zh:
  title: 语言研究
  participant: 你的被试编号
  participant_rule: 只能用英文字母、数字、点、下划线和连字符，以字母或数字开头
  start: 开始
  answer: 你的回答
  next: 下一题
  done: 全部完成，谢谢！请保存你的回答，并把文件发给研究者。
  save: 保存我的回答
  not_stored: 这个浏览器无法保存进度，请不要关闭页面。
