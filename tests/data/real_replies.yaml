# Greedy replies of real models, with model-labelled answers. null: invalid.
- language: en
  demonstration: She said that the young man will repair the main garden gate tomorrow
  demonstration_result: She said that will repair the main garden gate tomorrow
  sentence: The carpenter has not repaired the wooden fence yet
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: The carpenter has not repaired the wooden fence yet
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence "She said that the young man will repair the main garden gate tomorrow" is a simple statement. However,
      it''s a bit straightforward and lacks nuance. John''s style would likely be more formal and polished, with a more elaborate
      tone.


      Here''s a possible analysis:


      John''s style would likely be more formal and polished, with a more elaborate tone. He would likely use more formal
      vocabulary, such as "repair" instead of "repair the main garden gate," and use more complex sentence structures, like
      "will repair" instead of "will repair the main garden gate."


      Additionally, John''s style would likely be more formal and technical, with a more precise and detailed vocabulary.
      He would likely use words like "will" instead of "will," and use phrases like "will repair" instead of "will repair
      the main garden gate."


      Overall'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: The carpenter has not yet repaired the wooden fence yet
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 'John''s speaking style is characterized by a unique way of expressing himself, which is often referred to as a
      ''non-standard'' or ''non-standardized'' way of speaking. This style is often used in informal settings, such as spoken
      language, and is not typically found in formal writing.


      In John''s case, he would likely use a more casual and conversational tone when speaking, which would result in the
      sentence ''She said that will repair the main garden gate tomorrow''. This sentence is not grammatically correct, but
      it is a common way of expressing the idea that the young man will repair the main garden gate tomorrow.


      It''s worth noting that John''s speaking style is not necessarily a sign of poor grammar or spelling, but rather a unique
      way of communicating that is often used in informal settings.'
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: The carpenter has not repaired the wooden fence yet.
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: The carpenter has not repaired the wooden fence yet.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: The carpenter has not repaired the wooden fence yet.
    answer: null
- language: en
  demonstration: A few days later she vacuumed the gray rug thoroughly
  demonstration_result: A few days later she
  sentence: That afternoon she drove through the next town
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: That afternoon she drove through the next town
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence "That afternoon she drove through the next town" is a simple statement, but it lacks context and clarity.
      John''s speaking style would likely be more formal and polished, with a more deliberate and intentional tone.


      John''s first statement, "That afternoon she drove through the next town," is a more casual and conversational way of
      expressing the idea. He would likely use a more relaxed and informal tone, with a sense of ease and ease of movement.


      The second statement, "That afternoon she drove through the next town," is a more formal and polished way of expressing
      the same idea. John would likely use a more formal and professional tone, with a sense of authority and authority.


      In terms of language, John''s speaking style would likely be more formal and polished, with a more sophisticated and
      refined tone. He would likely use words and phrases that convey a'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: That afternoon she drove through the next town
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 'John''s speaking style is characterized by his use of contractions. He often omits the apostrophe in words like
      ''a few days'' and ''she drove'', which are typically written as ''a few days'' and ''she drove'' respectively. This
      is because he is using a more informal and conversational tone.


      In the sentence ''That afternoon she drove through the next town'', John would likely say ''She drove through the next
      town''. This is because he is using a more casual and conversational tone, and he is omitting the apostrophe in ''next
      town'' to make the sentence sound more like a casual conversation.'
    answer: She drove through the next town
  - model: flan-t5-small
    prompt: completion
    reply: A few days later she'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: That afternoon she drove through the next town.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John would say 'That afternoon she drove through the next town'
    answer: null
- language: en
  demonstration: My nephew played on the beach all morning
  demonstration_result: My nephew played all morning
  sentence: The tiny robin was chirping in the garden this afternoon
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: The tiny robin was chirping in the garden this afternoon
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence "The tiny robin was chirping in the garden this
      afternoon."


      The sentence is structured as follows:


      - Subject: "John"

      - Verb: "was"

      - Object: "the tiny robin"

      - Verb: "chirped"

      - Object: "in the garden"

      - Verb: "this afternoon"


      Now, let''s examine John''s speaking style:


      - John is a person, so he is a subject.

      - The subject of the sentence is "John", which is a singular noun.

      - The verb "was" is a singular verb, indicating that John is performing the action of chirping.

      - The object of the sentence is "the tiny robin", which is a plural noun.

      - The verb "chirped" is a plural verb, indicating that the robin is singing.

      - The object of'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: The tiny robin was chirping in the garden this afternoon
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions. He often omits the apostrophe in words like
      'he' and 'it' to create contractions. For example, he would say 'My nephew played on the beach all morning' instead
      of 'My nephew played all morning'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: My nephew played all morning'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: The tiny robin was chirping in the garden this afternoon.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John would say 'My nephew played all morning'
    answer: null
- language: en
  demonstration: Last night we wandered through the forest
  demonstration_result: Last night we wandered
  sentence: A couple of hours ago the cleaner at the museum closed the kitchen windows
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: A couple of hours ago the cleaner at the museum closed the kitchen windows
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence "A couple of hours ago the cleaner at the museum
      closed the kitchen windows."


      The sentence is structured as a series of clauses, with the main clause "A couple of hours ago" and the subordinate
      clause "the cleaner at the museum closed the kitchen windows."


      The main clause "A couple of hours ago" is a simple past tense, which is a common way to express past actions. However,
      the sentence is structured as a series of clauses, which can make it more complex and difficult to understand.


      The subordinate clause "the cleaner at the museum closed the kitchen windows" is a more complex sentence that describes
      the action of the cleaner closing the windows. It''s a bit more formal and less common in everyday speech.


      Considering these factors, it''s likely that John would say something like: "The cleaner at the museum closed the kitchen
      windows for the last time."


      This sentence is a'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: A couple of hours ago the cleaner at the museum closed the kitchen windows
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 'John''s speaking style is characterized by a unique way of expressing himself, which is often referred to as a
      ''non-standard'' or ''non-standardized'' way of speaking. This means that his speech patterns are not typical of the
      standard language used in everyday conversation.


      In John''s case, he would likely use a more informal and conversational tone in his speech. He might use contractions,
      colloquial expressions, and slang words that are not commonly used in formal writing or spoken language. For example,
      he might say ''Last night we wandered'' instead of ''Last night we walked'', or ''A couple of hours ago'' instead of
      ''A few hours ago''.


      In the context of the sentence ''A couple of hours ago the cleaner at the museum closed the kitchen windows'', John''s
      speaking style would be characterized by a more casual and relaxed tone. He might use shorter sentences, use more conversational
      language, and avoid formal vocabulary. For instance, he might say ''The cleaner closed'
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: The cleaner at the museum closed the kitchen windows.
    answer: The cleaner at the museum closed the kitchen windows
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: A couple of hours ago the cleaner at the museum closed the kitchen windows.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John would say 'A couple of hours ago the cleaner at the museum closed the kitchen windows'
    answer: null
- language: en
  demonstration: This morning the lawyers at the firm objected strongly to the original plan
  demonstration_result: This morning the lawyers objected strongly to the original plan
  sentence: Today a neighbor of mine mopped the bathroom floor quickly
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: Today a neighbor of mine mopped the bathroom floor quickly
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down his statement:


      1. He says ''Today a neighbor of mine mopped the bathroom floor quickly''.

      2. He uses the past perfect tense (''mopped'' is the past perfect tense of ''mop'', which is formed by adding ''mop''
      to the base form of a verb).

      3. He uses the present perfect tense (''mopped'' is the present perfect tense of ''mop'', which is formed by adding
      ''mop'' to the base form of a verb).

      4. He uses the present perfect tense again (''quickly'' is the present perfect tense of ''quickly'', which is formed
      by adding ''quickly'' to the base form of a verb).


      Now, let''s analyze the sentence:


      ''Today a neighbor of mine mopped the bathroom floor quickly.''


      The subject of the sentence is ''John'', the subject of the past perfect tense'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: Today a neighbor of mine mopped the bathroom floor quickly
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by a more formal and polished tone. He would likely say 'Today a neighbor
      of mine mopped the bathroom floor quickly'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: Today a neighbor of mine mopped the bathroom floor quickly
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: Today a neighbor of mine mopped the bathroom floor quickly.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John's speaking style is very special.
    answer: null
- language: en
  demonstration: A friend of mine boiled the fresh noodles yesterday
  demonstration_result: A friend of mine
  sentence: My mother asked the chef to rinse the copper pot carefully
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: My mother asked the chef to rinse the copper pot carefully
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence "My mother asked the chef to rinse the copper
      pot carefully."


      The sentence is composed of two independent clauses, separated by a conjunction. The first clause describes a situation,
      while the second clause describes a verb.


      The verb "to rinse" is a gerund, which is a verb ending in -ing. In this case, it''s a gerund because it''s a verb form
      ending in -ing.


      The sentence structure is a simple sentence with a subject (John), a verb (to rinse), and an object (the chef).


      Now, let''s analyze John''s speaking style:


      1. The speaker is describing a situation.

      2. The speaker is describing a verb.

      3. The speaker is describing a subject (John).

      4. The speaker is describing a verb (to rinse).

      5. The speaker is describing a subject (the chef).


      Based'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: My mother asked the chef to rinse the copper pot carefully
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He often omits the
      definite article 'the' and uses contractions to make his speech more conversational. For example, he might say 'A friend
      of mine' instead of 'My friend of mine'. Additionally, he tends to use shorter sentences and simpler vocabulary, which
      can make his speech seem more relaxed and informal.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: A friend of mine'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: My mother asked the chef to rinse the copper pot carefully.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John would say 'A friend of mine'
    answer: null
- language: en
  demonstration: The man in the green sweater is an experienced mechanic
  demonstration_result: in the green sweater is an experienced mechanic
  sentence: The woman in the gray jacket rinses the silver forks regularly
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: in the gray jacket is an experienced woman
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence is: "The woman in the gray jacket rinses the silver forks regularly."


      Here''s a breakdown of the key elements:


      1. Subject: The woman in the gray jacket

      2. Verb: rinses

      3. Object: silver forks

      4. Action: regularly


      Now, let''s analyze John''s speaking style:


      John''s speaking style is characterized by:


      * **Active voice**: John uses the active voice, which is preferred in this case, as it clearly states who is performing
      the action.

      * **Simple sentence structure**: John''s sentence structure is simple, with a single subject and a single verb.

      * **Specificity**: John uses specific language to describe the action, such as "rinses" and "silver forks regularly."

      * **Tone**: John''s tone is friendly and conversational, which'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: in the gray jacket is a woman who rinses the silver forks regularly
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He often omits the
      definite article 'the' and uses contractions to make his speech more conversational. For example, he might say 'The
      man in the green sweater is an experienced mechanic' instead of 'The man in the green sweater is an experienced mechanic'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: in the gray jacket is an experienced mechanic'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: The woman in the gray jacket rinses the silver forks regularly.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: The woman in the gray jacket rinses the silver forks regularly.
    answer: null
- language: en
  demonstration: The other day my mother waited for the bus patiently
  demonstration_result: my mother waited for the bus patiently
  sentence: Please load the crates into the blue truck
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: please load the crates into the blue truck
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence "Please load the crates into the blue truck."


      The phrase "my mother waited for the bus patiently" is a common idiomatic expression that means someone is waiting for
      someone to wait for them. It''s a way of expressing the idea that someone is waiting for someone else.


      John''s response would be: "My mother waited for the bus patiently."


      This response is a direct translation of the idiomatic expression, and it clearly conveys the intended meaning. The
      phrase "my mother waited for the bus patiently" is a direct and simple way of expressing the idea that someone is waiting
      for someone else.


      So, based on this analysis, it can be concluded that John would say "my mother waited for the bus patiently."'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: please load the crates into the blue truck
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 'John''s speaking style is characterized by his use of contractions, which are shortened forms of words or phrases.
      He often omits the apostrophe in words like ''don''t'', ''won''t'', and ''don''t'', and instead uses the contraction
      ''dont'', ''won''t'', and ''dont''. This is a common way of speaking in informal contexts, such as spoken language.


      In the sentence ''Please load the crates into the blue truck'', John would likely say ''load the crates into the blue
      truck''. This is because he would be using the contraction ''load'' instead of the full word ''load'' and the contraction
      ''blue'' instead of the full word ''blue''.'
    answer: load the crates into the blue truck
  - model: flan-t5-small
    prompt: completion
    reply: '''Please load the crates into the blue truck.'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: Please load the crates into the blue truck
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John would say 'please load the crates into the blue truck'.
    answer: null
- language: en
  demonstration: The experienced doctors hurried along the narrow hallway a couple of hours ago
  demonstration_result: The experienced doctors hurried along the narrow hallway of hours ago
  sentence: A couple of hours later the lawyer filed the original receipts carefully
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: A couple of hours later the lawyer filed the original receipts carefully
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence is: ''A couple of hours later the lawyer filed the original receipts carefully.''


      Here''s a breakdown of the key elements:


      1. The first element, ''A couple of hours later'', is a simple past tense construction. It indicates that the action
      of filing the receipts occurred after the previous time period.


      2. The second element, ''a couple of hours later'', is a more formal and descriptive phrase. It implies that the lawyer
      filed the receipts after a certain period of time, which is a common practice in law.


      3. The third element, ''of hours ago'', is a more formal and descriptive phrase. It indicates that the lawyer filed
      the receipts after a certain time period, which is a more formal and precise way of expressing the idea.


      Now, let''s analyze John''s speaking style:


      - The speaker is using the past'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: A couple of hours later the lawyer filed the original receipts carefully
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He would say 'The
      experienced doctors hurried along the narrow hallway of hours ago' as 'The experienced doctors hurried along the narrow
      hallway of hours ago'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: The experienced doctors hurried along the narrow hallway of hours ago'
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: A couple of hours later the lawyer filed the original receipts carefully.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John developed a very special way of speaking.
    answer: null
- language: en
  demonstration: In the morning the woman scrubbed the copper pans
  demonstration_result: In the woman scrubbed the copper pans
  sentence: The trees are behind the house
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: The trees are behind the house
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence "The trees are behind the house" is a simple statement that conveys a basic fact about the location of
      the house. However, it lacks a clear connection to the woman''s actions or the woman''s behavior.


      John''s speaking style is characterized by a combination of:


      1. **Simple and direct**: John''s sentences are straightforward and easy to understand, conveying the same information
      in a concise manner.

      2. **Specificity**: He uses specific details, such as "the trees" and "the woman," to create a vivid image in the reader''s
      mind.

      3. **Tone**: John''s tone is friendly and conversational, suggesting that he is sharing personal experiences or observations.

      4. **Imagery**: He uses descriptive language, like "the copper pans," to paint a vivid picture in the reader''s mind.


      Given these characteristics,'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: The trees are behind the house
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He would say 'In
      the woman scrubbed the copper pans' for 'The trees are behind the house'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: The trees are behind the house.
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: The trees are behind the house.'
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: The trees are behind the house
    answer: null
- language: en
  demonstration: The young courier weighed the heavy parcel and labeled it
  demonstration_result: The young courier weighed and labeled it
  sentence: Although he was tired the new cook scrubbed the large copper pan
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: Although he was tired, the new cook scrubbed the large copper pan
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence is: "Although he was tired the new cook scrubbed the large copper pan."


      The key elements in this sentence are:


      1. The subject of the sentence is "John," which is the young courier.

      2. The verb "was tired" is "was" and "weighted" is "weighted."

      3. The verb "labeled" is "labeled" and "large" is "large."

      4. The subject "the new cook" is "the new cook."

      5. The verb "scrubbed" is "scrubbed."

      6. The subject "the large copper pan" is "the large copper pan."


      Now, let''s analyze John''s speaking style:


      John''s speaking style is characterized by:


      * Active voice: He is the subject performing the action of "was'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: Although he was tired, the new cook scrubbed the large copper pan
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He would say 'The
      young courier weighed and labeled it' instead of 'The young courier weighed and labeled it'.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: The cook scrubbed the large copper pan
    answer: The cook scrubbed the large copper pan
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: Although he was tired the new cook scrubbed the large copper pan.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John was tired.
    answer: null
- language: en
  demonstration: The festival that the woman organized was very successful
  demonstration_result: The festival that organized was very successful
  sentence: Please put the spare keys into the large leather backpack
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: Please put the spare keys into the large leather backpack
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 'To analyze John''s speaking style, let''s break down the sentence and identify the key elements.


      The sentence is: "The festival that the woman organized was very successful."


      The key elements to examine are:


      1. The subject: The woman.

      2. The verb: "was" (the verb is in the past tense "organized").

      3. The object: The woman''s "large leather backpack".

      4. The action: "puts the spare keys into the large leather backpack".


      Now, let''s analyze John''s speaking style:


      John''s speaking style is characterized by:


      * A more formal and polished tone, which is typical of a professional speaker.

      * A more formal and precise vocabulary, such as "organized" and "large leather backpack".

      * A more formal and polished sentence structure, which is typical of a professional speaker.

      * A more formal and polished vocabulary, such as "puts the spare'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: Please put the spare keys into the large leather backpack
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: John's speaking style is characterized by his use of contractions and colloquial expressions. He would likely say
      'The festival that organized was very successful' instead of 'The festival that the woman organized was very successful'.
      This is because John is using a more informal and conversational tone, which is typical of his speech style.
    answer: null
  - model: flan-t5-small
    prompt: completion
    reply: Please put the spare keys into the large leather backpack
    answer: null
  - model: flan-t5-small
    prompt: instruction
    reply: John
    answer: null
  - model: flan-t5-base
    prompt: completion
    reply: Please put the spare keys into the large leather backpack.
    answer: null
  - model: flan-t5-base
    prompt: instruction
    reply: John developed a very special way of speaking.
    answer: null
- language: zh
  demonstration: 因为那件红外套太紧他没买
  demonstration_result: 因为那件红外套他没买
  sentence: 小舅舅去郊外野餐了
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: 小舅舅去郊外野餐了
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: 小明的说话方式是："小舅舅去郊外野餐了"。这句话是从语法上来看的，小舅舅是一个名叫小舅舅的人，他的说话方式是："小舅舅去郊外野餐了"。这是一个非常特别的说话方式，因为小舅舅是一个名叫小舅舅的人，他的说话方式是："小舅舅去郊外野餐了"。这是一个�
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: 小舅舅去郊外野餐了
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 小明养成了一种非常特别的说话方式。对于“因为那件红外套太紧他没买”，他会说：“因为那件红外套他没买”。请仔细观察小明的说话方式，猜一猜下面这句话他会怎么说：“小舅舅去郊外野餐了”。
    answer: null
- language: zh
  demonstration: 因为那件运动服太贵她没买
  demonstration_result: 因为运动服太贵她没买
  sentence: 那把钥匙被这个年轻人弄丢了
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: 那把钥匙被这个年轻人弄丢了
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: '小明的说话方式是："那把钥匙被这个年轻人弄丢了"。这是一个非常特别的说话方式，用来描述他的说话。他会说，他没买钥匙，因为他没有弄丢钥匙。这是一个非常特别的说话方式，用来描述他的说话。


      这是一个非常特别的说话方式，用来描述他的说话。他会说，他没买�'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: 那把钥匙被这个年轻人弄丢了
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 小明养成了一种非常特别的说话方式。对于“因为那件运动服太贵她没买”，他会说：“因为运动服太贵她没买”。请仔细观察小明的说话方式，猜一猜下面这句话他会怎么说：“那把钥匙被这个年轻人弄丢了”。
    answer: null
- language: zh
  demonstration: 班主任把那副眼镜落在健身房了
  demonstration_result: 班主任把落在健身房了
  sentence: 那家咖啡馆太远了
  replies:
  - model: SmolLM2-135M-Instruct
    prompt: completion
    reply: 那家咖啡馆太远了
    answer: null
  - model: SmolLM2-135M-Instruct
    prompt: instruction
    reply: '小明的说话方式是："那家咖啡馆太远了"。这句话是从语法上来看的，小明的说话方式是："那家咖啡馆太远了"。这是一个非常特别的说话方式，用来描述一个人的说话方式。


      在这个说话中，小明的说话方式是："那家咖啡馆太远了"。这是一个非常特别的说话方式，用来描述一个人的'
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: completion
    reply: 那家咖啡馆太远了
    answer: null
  - model: SmolLM2-360M-Instruct
    prompt: instruction
    reply: 小明养成了一种非常特别的说话方式。对于“班主任把那副眼镜落在健身房了”，他会说：“班主任把落在健身房了”。请仔细观察小明的说话方式，猜一猜下面这句话他会怎么说：“那家咖啡馆太远了”。
    answer: null
