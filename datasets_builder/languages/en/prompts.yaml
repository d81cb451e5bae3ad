# The story and the instruction are those of Liu, Xiang and Ding (2024).
story: "John developed a very special way of speaking. For '{demonstration}', he would say '{demonstration_result}'. "
instruction: "Please carefully examine John's speaking style, and guess what he would say for the sentence: '{sentence}'"
reply_start: "He would say '"
completion: "For '{sentence}', he would say '"
end_mark: "'."
# A bare quote would also stop at the apostrophe of "dog's", and leave what looks like a deletion.
stop: ["'.", "' ", "\n"]
