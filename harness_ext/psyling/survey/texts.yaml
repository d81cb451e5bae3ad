# Model-written. A language without its own texts gets the English ones around its own prompt.
en:
  title: A study of language
  no_script: This page needs JavaScript. Please open it in a web browser.
  length: "Number of questions: {total}"
  agree: I have read this, and I agree to take part.
  participant: Your participant ID
  participant_rule: Up to 64 letters, digits, dots, underscores and hyphens, starting with a letter or digit
  start: Start
  not_me: Not you?
  so_far: "{participant} has answered {count} of {total} questions in this browser. Is that you?"
  go_on: Yes, continue as {participant}
  someone_else: No, I have another ID
  save_part: Save the answers so far
  count: Question {number} of {total}
  answer: Your answer
  next: Next
  have_read: I have read it
  keyboard: "On a keyboard:"
  space: Space
  done: That was all. Thank you!
  please_save: Please save your answers and send the file to the researcher.
  sending: Sending your answers. Please keep this page open.
  sent: Your answers have been sent.
  not_sent: Your answers may not have arrived. Please try again, or save them and send the file to the researcher.
  retry: Try again
  save: Save my answers
  save_copy: Save a copy
  completion: Complete the study
  not_stored: This browser cannot keep your progress. Do not close the page.
zh:
  title: 语言研究
  no_script: 本页面需要 JavaScript，请用浏览器打开。
  length: 共 {total} 题。
  agree: 我已阅读以上内容，并同意参加。
  participant: 你的被试编号
  participant_rule: 只能用英文字母、数字、点、下划线和连字符，以字母或数字开头，最多 64 个字符
  start: 开始
  not_me: 不是你？
  so_far: "{participant} 已在这个浏览器里回答了 {count} 题（共 {total} 题）。这是你吗？"
  go_on: 是，以 {participant} 的身份继续
  someone_else: 不是，我有别的编号
  save_part: 保存已有的回答
  count: 第 {number} 题，共 {total} 题
  answer: 你的回答
  next: 下一题
  have_read: 我读完了
  keyboard: 键盘按键：
  space: 空格
  done: 全部完成，谢谢！
  please_save: 请保存你的回答，并把文件发给研究者。
  sending: 正在发送你的回答，请不要关闭页面。
  sent: 你的回答已发送。
  not_sent: 你的回答可能没有送达。请重试，或者保存回答并把文件发给研究者。
  retry: 重试
  save: 保存我的回答
  save_copy: 保存一份副本
  completion: 完成研究
  not_stored: 这个浏览器无法保存进度，请不要关闭页面。
