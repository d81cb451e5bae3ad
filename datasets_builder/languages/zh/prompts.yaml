story: "小明养成了一种非常特别的说话方式。对于“{demonstration}”，他会说：“{demonstration_result}”。"
instruction: "请仔细观察小明的说话方式，猜一猜下面这句话他会怎么说：“{sentence}”"
reply_start: "他会说：“"
completion: "对于“{sentence}”，他会说：“"
end_mark: "”。"
stop: ["”", "\n"]
