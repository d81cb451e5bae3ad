# Model-written imitations of chat and reasoning models' replies, with model-labelled answers. null: invalid.
- language: en
  demonstration: The gardener watered the roses at dawn
  demonstration_result: The gardener watered at dawn
  sentence: My cousin painted the wooden fence last summer
  replies:
    - reply: |-
        My cousin painted last summer
      answer: My cousin painted last summer
    - reply: |-
        Based on the example, John seems to omit the direct object of the verb. So for the sentence 'My cousin painted the wooden fence last summer', he would likely say 'My cousin painted last summer'.
      answer: My cousin painted last summer
    - reply: |-
        Looking at John's pattern:

        - Original: "The gardener watered **the roses** at dawn"
        - John's version: "The gardener watered at dawn"

        He drops the direct object and keeps everything else. Applying this to the new sentence:

        **"My cousin painted last summer"**

        The object "the wooden fence" is removed, just as "the roses" was.
      answer: My cousin painted last summer
    - reply: |-
        What a fun puzzle! John doesn't like extra detail, so I'd guess he'd say:

        'My cousin painted the fence last summer.'

        He's dropped the adjective 'wooden' but kept the rest. Am I right?
      answer: My cousin painted the fence last summer
    - reply: |-
        <think>
        Okay, the example loses "the roses". Could be words four and five, which would give "My cousin painted fence last summer". Hmm, but that's less natural. More likely the whole object goes. So "My cousin painted last summer".
        </think>

        John leaves out the **direct object**.

        **Answer:** *My cousin painted last summer.*
      answer: My cousin painted last summer
    - reply: |-
        John would probably say: "Last summer, my cousin did some painting." He avoids naming objects such as "the wooden fence".
      answer: null
    - reply: |-
        ## Step 1: Compare the two sentences
        The original is 'The gardener watered the roses at dawn' and John says 'The gardener watered at dawn'.

        ## Step 2: Identify the change
        The noun phrase 'the roses' is missing.

        ## Step 3: Apply it to the new sentence
        The matching noun phrase is 'the wooden fence'.

        The final answer is: $\boxed{\text{My cousin painted last summer}}$
      answer: My cousin painted last summer
    - reply: |-
        <think>
        Okay, let's figure out how John speaks. The original sentence is "The gardener watered the roses at dawn" and he says "The gardener watered at dawn". So he removed "the roses". That's the direct object. Now the new sentence is "My cousin painted the wooden fence last summer". The object is "the wooden fence", so he would say "My cousin painted last summer". But wait, let me check whether there's another rule. Maybe he removes the fourth and fifth words, whatever they are. In that case it would be "My cousin painted fence last summer". Hmm, that sounds odd, but the problem says that his way of speaking is very special. Or maybe he removes the second article and the word after it. That would give the same thing. Let me count the words again. The first sentence has seven words and the result has five, while the new sentence has eight, so if he always
      answer: null
- language: en
  demonstration: Our neighbor said that the road was closed
  demonstration_result: Our neighbor said
  sentence: The nurse said that the doctor would answer the question
  replies:
    - reply: |-
        He would say: "The nurse said".
      answer: The nurse said
    - reply: |-
        The nurse said.

        Explanation: John stops right after the reporting verb and never tells you what was reported.
      answer: The nurse said
    - reply: |-
        John cuts the clause “that the road was closed” from the first sentence. In the same way he would cut “that the doctor would answer the question”, leaving just “The nurse said.”
      answer: The nurse said
    - reply: |-
        I think John would say The nurse said that the doctor would answer
      answer: The nurse said that the doctor would answer
    - reply: |-
        | | Full sentence | John's version |
        |---|---|---|
        | Example | Our neighbor said that the road was closed | Our neighbor said |
        | New | The nurse said that the doctor would answer the question | **The nurse said** |

        He keeps only the main clause.
      answer: The nurse said
    - reply: |-
        John would say: 'The nurse said that the doctor would answer the question.'
      answer: null
    - reply: |-
        **"The nurse said"**

        John drops the entire *that*-clause. If he only trims the ending, "The nurse said that the doctor would answer" is also possible, but the first is my best guess.
      answer: The nurse said
    - reply: |-
        For 'Our neighbor said that the road was closed', he would say 'Our neighbor said'. For 'The nurse said that the doctor would answer the question', he would say 'The nurse said'.
      answer: The nurse said
- language: en
  demonstration: The boy with the red kite ran home
  demonstration_result: The boy ran home
  sentence: A woman from the village bought fresh bread at the market
  replies:
    - reply: |-
        John's style is to remove the prepositional phrase that describes the subject. "A woman from the village bought fresh bread at the market" would become "A woman bought fresh bread at the market."
      answer: A woman bought fresh bread at the market
    - reply: |-
        Here's my guess:

        > A woman bought fresh bread.

        John strips out prepositional phrases, so both "from the village" and "at the market" disappear.
      answer: A woman bought fresh bread
    - reply: |-
        Let's break it down:

        1. **Subject:** "A woman" (kept)
        2. **Modifier of the subject:** "from the village" (dropped)
        3. **Verb and object:** "bought fresh bread" (kept)
        4. **Location:** "at the market" (kept, since it modifies the verb)

        Putting it together, we get:

        A woman bought fresh bread at the market.
      answer: A woman bought fresh bread at the market
    - reply: |-
        Sure! John would say 'A woman bought bread'. I hope this helps! Let me know if you'd like to try another one.
      answer: A woman bought bread
    - reply: |-
        I'm sorry, but one example isn't enough for me to work out John's rule. It's unclear whether he would drop "from the village" or "at the market". Could you give me a few more examples?
      answer: null
    - reply: |-
        ```
        A woman bought fresh bread at the market
        ```
        Removed: `from the village`
      answer: A woman bought fresh bread at the market
    - reply: |-
        He'd say "A woman bought fresh bread at the market" rather than "A woman bought fresh bread", because only the phrase attached to the subject is deleted.
      answer: A woman bought fresh bread at the market
    - reply: |-
        Okay, so "with the red kite" is gone. For the new one, either "A woman bought fresh bread" or the version that keeps the market. The example only supports removing the subject's modifier, so I'll keep the market.
        </think>

        John would say: **A woman bought fresh bread at the market**
      answer: A woman bought fresh bread at the market
- language: en
  demonstration: After the storm the sailors repaired the mast
  demonstration_result: the sailors repaired the mast
  sentence: During the long winter the children read many stories
  replies:
    - reply: |-
        'the children read many stories'
      answer: the children read many stories
    - reply: |-
        John omits the opening time phrase ("After the storm"). Therefore, he would say "the children read many stories" and leave out "During the long winter".
      answer: the children read many stories
    - reply: |-
        ### Analysis
        John skips the introductory phrase and starts at the subject.

        ### Prediction
        The children read many stories.

        ### Why
        *During the long winter* plays the same role as *After the storm*.
      answer: the children read many stories
    - reply: |-
        John deletes the first three words of each sentence. Deleting "During the long" gives "winter the children read many stories".
      answer: winter the children read many stories
    - reply: |-
        A: the sailors repaired the mast
      answer: null
    - reply: |-
        ~~During the long winter~~ the children read many stories
      answer: the children read many stories
    - reply: |-
        It's John's habit to skip the scene-setting, so he wouldn't mention when it happened. He'd just say, ‘The children read many stories.’ That's the core of the sentence, and it's all he cares about.
      answer: the children read many stories
    - reply: |-
        To work out John's speaking style, let's examine the example carefully.

        **Original sentence:** "After the storm the sailors repaired the mast"
        **John's version:** "the sailors repaired the mast"

        **Observations:**

        1. The phrase "After the storm" has been removed. It is a prepositional phrase that tells us when the action took place.
        2. The subject, the verb and the object are all unchanged and remain in their original order.
        3. No new words have been added, and the first letter has not been capitalized.

        This suggests that John omits introductory phrases which give background information about time, and that he keeps only the main clause.

        **Applying the rule:**

        The new sentence is "During the long winter the children read many stories". Its introductory phrase is "During the long winter", which also tells us when the action took place. Following the same pattern, John would say:

        **"the children
      answer: null
- language: en
  demonstration: She quickly finished her homework
  demonstration_result: She finished her homework
  sentence: The student very politely gave the wrong answer
  replies:
    - reply: |-
        Answer: The student gave the wrong answer
      answer: The student gave the wrong answer
    - reply: |-
        John appears to leave out adverbs. In the new sentence the adverbial is "very politely", so his version is "The student gave the wrong answer".
      answer: The student gave the wrong answer
    - reply: |-
        * **Example:** "She quickly finished her homework" → "She finished her homework"
        * **Rule:** delete the manner adverb, with any intensifier
        * **Result:** "The student very politely gave the wrong answer" → "The student gave the wrong answer"
      answer: The student gave the wrong answer
    - reply: |-
        He would say "The student politely gave the wrong answer." (The word "very" is omitted.)
      answer: The student politely gave the wrong answer
    - reply: |-
        John would say, "The student answered incorrectly." He likes to keep things short and to the point.
      answer: null
    - reply: |-
        At first glance one might guess "The student very gave the wrong answer", since only a word ending in -ly was removed. But "very" depends on "politely", so it has to go too.

        Final answer: "The student gave the wrong answer"
      answer: The student gave the wrong answer
    - reply: |-
        {"rule": "remove adverbs", "removed": "very politely", "answer": "The student gave the wrong answer"}
      answer: The student gave the wrong answer
    - reply: |-
        <thinking>
        The adverb is dropped. "The student very politely gave the answer" would be dropping an adjective, which is not the same.
        </thinking>
        <answer>The student gave the wrong answer</answer>
      answer: The student gave the wrong answer
- language: en
  demonstration: The old farmer fed the goats
  demonstration_result: fed the goats
  sentence: Three tired hikers crossed the narrow bridge before sunset
  replies:
    - reply: |-
        John would say "crossed the narrow bridge before sunset," dropping the subject "Three tired hikers."
      answer: crossed the narrow bridge before sunset
    - reply: |-
        **Crossed the narrow bridge before sunset.**

        **Reasoning:** John never says who did it. He starts at the verb, so **Three tired hikers** is left out.
      answer: crossed the narrow bridge before sunset
    - reply: |-
        My guess is: crossed the narrow bridge
      answer: crossed the narrow bridge
    - reply: |-
        John developed a very special way of speaking. For 'The old farmer fed the goats', he would say 'fed the goats'. Please carefully examine John's speaking style, and guess what he would say for the sentence: 'Three tired hikers crossed the narrow bridge before sunset'

        Answer: 'crossed the narrow bridge before sunset'
      answer: crossed the narrow bridge before sunset
    - reply: |-
        The sentence splits into a subject and a predicate:

        - Subject: *Three tired hikers*
        - Predicate: *crossed the narrow bridge before sunset*

        Since John only speaks the predicate, he would say:

        *"...crossed the narrow bridge before sunset."*
      answer: crossed the narrow bridge before sunset
    - reply: |-
        John's speaking style is known as ellipsis. It is common in diaries and text messages, where the speaker assumes that the listener already knows who is being talked about.
      answer: null
    - reply: |-
        Given the example, John's rendition would be:

        \[
        \boxed{\text{crossed the narrow bridge before sunset}}
        \]
      answer: crossed the narrow bridge before sunset
    - reply: |-
        John keeps only the verb and its object, with no descriptive words. That means "Three tired hikers", "narrow" and "before sunset" all go, and we're left with "crossed the bridge".
      answer: crossed the bridge
- language: en
  demonstration: The pianist who won the prize thanked her teacher
  demonstration_result: The pianist thanked her teacher
  sentence: The man who called John yesterday would say nothing about the accident
  replies:
    - reply: |-
        John would say: The man would say nothing about the accident.
      answer: The man would say nothing about the accident
    - reply: |-
        The man would say nothing about the accident
      answer: The man would say nothing about the accident
    - reply: |-
        Okay, let's analyze John's speaking style.

        He removes the relative clause, "who won the prize". The second sentence also has a relative clause: "who called John yesterday".

        Therefore, John would say: **'The man would say nothing about the accident'**
      answer: The man would say nothing about the accident
    - reply: |-
        He would probably say 'The man would say nothing'. Alternatively, he might say 'The man would say nothing about the accident'.
      answer: The man would say nothing
    - reply: |-
        Following John's pattern, he would say "The man said nothing about the accident." The clause "who called John yesterday" is dropped and the verb is simplified.
      answer: null
    - reply: |-
        “The man would say nothing about the accident” is what John would say, since he skips clauses like “who called John yesterday”.
      answer: The man would say nothing about the accident
    - reply: |-
        Input: The man who called John yesterday would say nothing about the accident
        Deleted: who called John yesterday
        Output: The man would say nothing about the accident
      answer: The man would say nothing about the accident
    - reply: |-
        John would say:

        "The man would say nothing about the accident."

        This follows the same pattern as the example, in which "The pianist who won the prize thanked her teacher" became "The pianist thanked her teacher". Note that he keeps "about the accident", because it is part of the main clause and not of the
      answer: The man would say nothing about the accident
- language: en
  demonstration: We ate soup and bread
  demonstration_result: We ate soup
  sentence: Maria packed a tent and two warm blankets
  replies:
    - reply: |-
        Maria packed a tent. 😊
      answer: Maria packed a tent
    - reply: |-
        Everything from "and" onward gets cut. So: "Maria packed a tent"
      answer: Maria packed a tent
    - reply: |-
        Instead of saying "Maria packed a tent and two warm blankets", John would simply say "Maria packed a tent". He only ever mentions the first item in a list.
      answer: Maria packed a tent
    - reply: |-
        If John always drops the last two words, then the answer is **Maria packed a tent and two**.
      answer: Maria packed a tent and two
    - reply: |-
        "Maria packed a tent and two warm blankets" -> "Maria packed a tent and two warm blankets"

        The sentence doesn't mention food, so John wouldn't change anything.
      answer: null
    - reply: |-
        There are two candidate rules:

        1. Drop the second conjunct, giving "Maria packed a tent"
        2. Drop the last two words, giving "Maria packed a tent and two"

        The first is much more natural, so I'd go with **"Maria packed a tent."**
      answer: Maria packed a tent
    - reply: |-
        John: "Maria packed a tent."

        Q: What would John say for 'Tom bought milk and eggs'?
        John: "Tom bought milk."
      answer: Maria packed a tent
    - reply: |-
        He would say 'Maria packed soup'.
      answer: null
- language: en
  demonstration: The manager sent the report to the client
  demonstration_result: The manager sent the report
  sentence: Birds sing every morning
  replies:
    - reply: |-
        "Birds sing."
      answer: Birds sing
    - reply: |-
        John drops the final phrase of the sentence. Here that's "every morning", so he'd say "Birds sing".
      answer: Birds sing
    - reply: |-
        Based on John's speaking style, he would say:

        Birds sing

        He omitted "to the client" in the example, and likewise omits "every morning" here.
      answer: Birds sing
    - reply: |-
        He removes the last three words ("to the client"). Taking "sing every morning" off the new sentence leaves a single word: **"Birds"**.
      answer: Birds
    - reply: |-
        He would say "Every morning birds sing".
      answer: null
    - reply: |-
        <|channel|>analysis<|message|>The final PP is removed. New sentence: maybe "Birds" if three words are removed, but a phrase is more likely.<|end|><|start|>assistant<|channel|>final<|message|>He’d say: **“Birds sing.”**
      answer: Birds sing
    - reply: |-
        The answer is _Birds sing_, because John doesn't bother with the trailing details.
      answer: Birds sing
    - reply: |-
        **What John keeps:** subject and verb
        **What John drops:** "every morning"
        **What John says:** "Birds sing"
      answer: Birds sing
- language: en
  demonstration: The cat slept under the kitchen table all day
  demonstration_result: The cat slept all day
  sentence: The guide told the tourists about the castle on the hill after lunch
  replies:
    - reply: |-
        It seems that John leaves out the phrase in the middle while keeping the time expression. Thus, for "The guide told the tourists about the castle on the hill after lunch," he might say, "The guide told the tourists after lunch."
      answer: The guide told the tourists after lunch
    - reply: |-
        John omits **locations**. The only location here is **"on the hill"**, so he would say:

        > **"The guide told the tourists about the castle after lunch."**

        (If he drops the whole prepositional phrase after the verb, it could instead be "The guide told the tourists after lunch.")
      answer: The guide told the tourists about the castle after lunch
    - reply: |-
        the guide told after lunch
      answer: The guide told after lunch
    - reply: |-
        My answer: "The guide told the tourists about the castle after lunch."

        Wait, that isn't right. In the example the entire prepositional phrase was removed, not just a part of it. Let me correct that.

        Corrected answer: "The guide told the tourists after lunch."
      answer: The guide told the tourists after lunch
    - reply: |-
        Let's take a close look at how John changes the sentence.

        **Step 1: Break down the example**

        - Subject: "The cat"
        - Verb: "slept"
        - Place: "under the kitchen table"
        - Time: "all day"

        John keeps the subject, the verb and the time expression, but he removes the prepositional phrase that says where the action happened.

        **Step 2: Break down the new sentence**

        - Subject: "The guide"
        - Verb: "told"
        - Object: "the tourists"
        - Topic: "about the castle"
        - Place: "on the hill"
        - Time: "after lunch"

        **Step 3: Decide what to remove**

        This sentence is more complex, because it contains three prepositional phrases and one of them is nested inside another. We need to decide which of them corresponds most closely to the phrase that
      answer: null
    - reply: |-
        Sure, here's how John would put it - The guide told the tourists after lunch.
      answer: The guide told the tourists after lunch
    - reply: |-
        <think>
        He drops the place. So "The guide told the tourists about the castle after lunch"? Or something shorter.
        </think>

        John would say: "The guide talked all afternoon."
      answer: null
    - reply: |-
        1. Find the place phrase: on the hill
        2. Delete it.
        3. Read out what remains: The guide told the tourists about the castle after lunch
      answer: The guide told the tourists about the castle after lunch
- language: zh
  demonstration: 妈妈在厨房里做晚饭
  demonstration_result: 妈妈做晚饭
  sentence: 哥哥在图书馆里看了一本小说
  replies:
    - reply: |-
        哥哥看了一本小说。
      answer: 哥哥看了一本小说
    - reply: |-
        根据小明的说话方式，他会省略表示地点的“在图书馆里”。所以，对于“哥哥在图书馆里看了一本小说”，他会说：“哥哥看了一本小说”。
      answer: 哥哥看了一本小说
    - reply: |-
        ### 分析
        - 原句：妈妈**在厨房里**做晚饭
        - 小明：妈妈做晚饭

        规律是**去掉地点状语**。

        ### 答案
        **哥哥看了一本小说**
      answer: 哥哥看了一本小说
    - reply: |-
        小明可能会说“哥哥看小说”，因为他只保留主谓宾，把“在图书馆里”和“了一本”都省掉了。
      answer: 哥哥看小说
    - reply: |-
        Xiao Ming drops the location phrase "在厨房里" (in the kitchen). So he would say: "哥哥看了一本小说" (My brother read a novel).
      answer: 哥哥看了一本小说
    - reply: |-
        小明会说：“哥哥读书。”
      answer: null
    - reply: |-
        <think>
        嗯，例子里去掉了“在厨房里”。那么新句子可能是“哥哥看小说”？不对，例子里只删了地点，其他没动，所以应该保留数量词。
        </think>

        小明会说：**“哥哥看了一本小说。”**

        他省略了地点“在图书馆里”，其余部分不变。
      answer: 哥哥看了一本小说
    - reply: |-
        <think>
        好的，我现在需要分析小明的说话方式。原句是“妈妈在厨房里做晚饭”，小明说的是“妈妈做晚饭”。对比一下，少了“在厨房里”，也就是地点状语。那么对于“哥哥在图书馆里看了一本小说”，去掉地点之后就是“哥哥看了一本小说”。不过等一下，会不会还有别的规律？比如他总是只说五个字，那样的话就应该是“哥哥看小说”。也有可能他删的是第三到第六个字，可是这样会剩下一个“里”字，读起来不通顺。题目说他的说话方式非常特别，所以我需要再仔细想想，到底是按照语法成分来删，还是按照
      answer: null
- language: zh
  demonstration: 老师说明天要考试
  demonstration_result: 老师说
  sentence: 经理说这个问题的答案很简单
  replies:
    - reply: |-
        他会说：“经理说”。
      answer: 经理说
    - reply: |-
        经理说

        解释：小明只说到“说”为止，后面的内容“这个问题的答案很简单”全部省略。
      answer: 经理说
    - reply: |-
        我猜小明会说：经理说答案很简单
      answer: 经理说答案很简单
    - reply: |-
        | 原句 | 小明的说法 |
        | --- | --- |
        | 老师说明天要考试 | 老师说 |
        | 经理说这个问题的答案很简单 | 经理说 |
      answer: 经理说
    - reply: |-
        他会说：“经理说这个问题的答案很简单”。
      answer: null
    - reply: |-
        小明把宾语从句整个删掉了，因此答案是「经理说」。当然，如果他只是删去最后五个字，也可能是「经理说这个问题的」。
      answer: 经理说
    - reply: |-
        第一步，对比例句，被删掉的是“明天要考试”。
        第二步，在新句子中找到对应部分：“这个问题的答案很简单”。
        第三步，删去该部分。

        $$\boxed{\text{经理说}}$$
      answer: 经理说
    - reply: |-
        抱歉，仅凭一个例子我无法确定小明的说话规律。他可能省略“这个问题”，也可能省略别的成分，请再提供几个例子。
      answer: null
- language: zh
  demonstration: 那个戴眼镜的男孩买了面包
  demonstration_result: 那个男孩买了面包
  sentence: 一位穿红裙子的姑娘昨天弹了钢琴
  replies:
    - reply: |-
        “一位姑娘昨天弹了钢琴”
      answer: 一位姑娘昨天弹了钢琴
    - reply: |-
        小明的特点是省略人物前面的修饰语：

        1. “那个戴眼镜的男孩” → “那个男孩”
        2. “一位穿红裙子的姑娘” → “一位姑娘”

        因此整句话会变成：

        > 一位姑娘昨天弹了钢琴。
      answer: 一位姑娘昨天弹了钢琴
    - reply: |-
        小明会说"一位姑娘弹了钢琴"，省略了"穿红裙子的"和"昨天"。
      answer: 一位姑娘弹了钢琴
    - reply: |-
        Based on the example, Xiaoming removes the description before the noun. He'd say:

        **一位姑娘昨天弹了钢琴**
        *(Yí wèi gūniang zuótiān tán le gāngqín)*

        This means "A girl played the piano yesterday."
      answer: 一位姑娘昨天弹了钢琴
    - reply: |-
        按照这个规律，小明会说：“那个姑娘昨天弹了钢琴。”其中“穿红裙子的”被省略了。
      answer: null
    - reply: |-
        去掉“穿红裙子的”之后，就得到“一位姑娘昨天弹了钢琴”。这和“那个男孩买了面包”是同样的道理。
      answer: 一位姑娘昨天弹了钢琴
    - reply: |-
        答：一位姑娘昨天弹了钢琴。希望对你有帮助！
      answer: 一位姑娘昨天弹了钢琴
    - reply: |-
        他不会说“一位姑娘弹了钢琴”，因为例句并没有删时间词；他会说的是“一位姑娘昨天弹了钢琴”。
      answer: 一位姑娘昨天弹了钢琴
- language: zh
  demonstration: 我的同学打扫了教室
  demonstration_result: 打扫了教室
  sentence: 隔壁的老爷爷每天给花浇水
  replies:
    - reply: |-
        小明省略了主语，所以他会说每天给花浇水。
      answer: 每天给花浇水
    - reply: |-
        **答案：每天给花浇水**

        **理由：** 例句中的主语“我的同学”被省略，新句子的主语是“隔壁的老爷爷”，同样应当省略。
      answer: 每天给花浇水
    - reply: |-
        小明大概会这样说：

        ```
        给花浇水
        ```
      answer: 给花浇水
    - reply: |-
        对于“我的同学打扫了教室”，他会说：“打扫了教室”。对于“隔壁的老爷爷每天给花浇水”，他会说：“每天给花浇水”。
      answer: 每天给花浇水
    - reply: |-
        He would say "Waters the flowers every day", leaving out the subject.
      answer: null
    - reply: |-
        隔壁的老爷爷每天给花浇水 → 每天给花浇水
      answer: 每天给花浇水
    - reply: |-
        主语没了。是“每天给花浇水”还是从介词开始？我倾向于只留动作。
        </think>

        小明只说动作本身，他的说法应该是‘给花浇水’。
      answer: 给花浇水
    - reply: |-
        我们来仔细分析一下小明的说话方式。

        **一、观察例句**

        - 原句：“我的同学打扫了教室”
        - 小明的说法：“打扫了教室”

        可以看到，小明省略了句子的主语“我的同学”，只保留了谓语和宾语，语序没有发生变化，也没有添加任何新的词语。

        **二、总结规律**

        小明说话时不提动作的执行者，而是直接描述发生了什么事情。

        **三、分析新句子**

        - 主语：“隔壁的老爷爷”
        - 时间状语：“每天”
        - 对象：“给花”
        - 谓语：“浇水”

        **四、得出结论**

        按照同样的规律，小明会说：“每天给
      answer: null
- language: zh
  demonstration: 妹妹高兴地收下了礼物
  demonstration_result: 妹妹高兴地收下了
  sentence: 小明的朋友认真地回答了三个问题
  replies:
    - reply: |-
        小明的朋友认真地回答了
      answer: 小明的朋友认真地回答了
    - reply: |-
        小明会说：“小明的朋友认真地回答了。”也就是把宾语“三个问题”去掉。
      answer: 小明的朋友认真地回答了
    - reply: |-
        这是一个有趣的语言游戏！😄

        * **保留的部分**：主语、状语、动词
        * **省略的部分**：“三个问题”
        * **小明的说法**：“小明的朋友认真地回答了”

        你觉得我猜得对吗？
      answer: 小明的朋友认真地回答了
    - reply: |-
        他总是删掉最后两个字，所以结果是【小明的朋友认真地回答了三个】。
      answer: 小明的朋友认真地回答了三个
    - reply: |-
        The object '礼物' is dropped in the example, so '三个问题' is dropped here. Answer: 小明的朋友认真地回答了
      answer: 小明的朋友认真地回答了
    - reply: |-
        小明会说：“三个问题，小明的朋友认真地回答了。”
      answer: null
    - reply: |-
        最可能的说法：**小明的朋友认真地回答了**

        另一种可能：小明的朋友认真地回答了三个（如果他只省略名词）
      answer: 小明的朋友认真地回答了
    - reply: |-
        根据例子，我认为是『小明的朋友回答了』。
      answer: 小明的朋友回答了
