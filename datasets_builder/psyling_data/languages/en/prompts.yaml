# The john framing's story and instruction are those of Liu, Xiang and Ding (2024). The rest is model-written.
end_mark: "'."
# A bare quote would also stop at the apostrophe of "dog's", and leave what looks like a deletion.
stop: ["'.", "' ", "\n"]
framings:
  john:
    story: "John developed a very special way of speaking. For '{demonstration}', he would say '{demonstration_result}'. "
    instruction: "Please carefully examine John's speaking style, and guess what he would say for the sentence: '{sentence}'"
    reply_start: "He would say '"
    completion: "For '{sentence}', he would say '"
  patient:
    story: "Since her stroke, a patient has spoken in a way that follows its own rule. For '{demonstration}', she would say '{demonstration_result}'. "
    instruction: "Work out the rule, and predict what she would say for this sentence: '{sentence}'"
    reply_start: "She would say '"
    completion: "For '{sentence}', she would say '"
  alien:
    story: "An alien has picked up our language, but puts things in its own manner. For '{demonstration}', it would say '{demonstration_result}'. "
    instruction: "Study the example, and predict what the alien would say for this sentence: '{sentence}'"
    reply_start: "It would say '"
    completion: "For '{sentence}', it would say '"
  child:
    story: "A small boy is learning to talk, and has his own habit when he repeats a sentence. For '{demonstration}', he would say '{demonstration_result}'. "
    instruction: "Think about his habit, and predict what he would say for this sentence: '{sentence}'"
    reply_start: "He would say '"
    completion: "For '{sentence}', he would say '"
  robot:
    story: "A robot changes every sentence in the same way before it speaks. For '{demonstration}', it would say '{demonstration_result}'. "
    instruction: "Find out what the robot does, and predict what it would say for this sentence: '{sentence}'"
    reply_start: "It would say '"
    completion: "For '{sentence}', it would say '"
  universe:
    story: "In another universe, people use our words but not quite our sentences. For '{demonstration}', they would say '{demonstration_result}'. "
    instruction: "Compare the two versions, and predict what they would say for this sentence: '{sentence}'"
    reply_start: "They would say '"
    completion: "For '{sentence}', they would say '"
