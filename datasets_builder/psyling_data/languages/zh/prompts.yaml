# Model-written.
end_mark: "”。"
stop: ["”", "\n"]
framings:
  john:
    story: "小明养成了一种非常特别的说话方式。对于“{demonstration}”，他会说：“{demonstration_result}”。"
    instruction: "请仔细观察小明的说话方式，猜一猜下面这句话他会怎么说：“{sentence}”"
    reply_start: "他会说：“"
    completion: "对于“{sentence}”，他会说：“"
  patient:
    story: "一位病人中风以后，说话有了自己的规律。对于“{demonstration}”，她会说：“{demonstration_result}”。"
    instruction: "请找出其中的规律，推测下面这句话她会怎么说：“{sentence}”"
    reply_start: "她会说：“"
    completion: "对于“{sentence}”，她会说：“"
  alien:
    story: "一个外星人学会了我们的语言，却有自己的表达方式。对于“{demonstration}”，它会说：“{demonstration_result}”。"
    instruction: "请根据这个例子，推测下面这句话它会怎么说：“{sentence}”"
    reply_start: "它会说：“"
    completion: "对于“{sentence}”，它会说：“"
  child:
    story: "一个小男孩正在学说话，复述句子时有自己的习惯。对于“{demonstration}”，他会说：“{demonstration_result}”。"
    instruction: "请想一想他的习惯，推测下面这句话他会怎么说：“{sentence}”"
    reply_start: "他会说：“"
    completion: "对于“{sentence}”，他会说：“"
  robot:
    story: "一个机器人说话之前，总会用同样的办法改动句子。对于“{demonstration}”，它会说：“{demonstration_result}”。"
    instruction: "请找出它的办法，推测下面这句话它会怎么说：“{sentence}”"
    reply_start: "它会说：“"
    completion: "对于“{sentence}”，它会说：“"
  universe:
    story: "在另一个宇宙里，人们用的词和我们一样，句子却不太一样。对于“{demonstration}”，他们会说：“{demonstration_result}”。"
    instruction: "请比较这两种说法，推测下面这句话他们会怎么说：“{sentence}”"
    reply_start: "他们会说：“"
    completion: "对于“{sentence}”，他们会说：“"
