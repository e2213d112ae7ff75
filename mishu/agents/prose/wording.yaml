drafted: {zh: 正文由语言模型起草，请读一遍。, en: A language model drafted these words. Please read them.}
written: {zh: 以上由语言模型写成，依据如下：, en: "A language model wrote that, from this:"}
cannot_draft: {zh: 语言模型这次没能起草。请告诉我原话，内容写什么？, en: "The language model could not write it this time. What exactly should it say?"}
unavailable: {zh: 语言模型现在用不了，所以我没法改写或翻译。, en: "The language model cannot be used just now, so I cannot reword or translate that."}
over_budget: {zh: 今天的语言模型额度已经用完。, en: "Today's budget for the language model is used up. "}
no_answer: {zh: 我没有找到这个问题的答案：查到的内容里都没有说到。, en: "I found nothing that answers this: what came up does not say."}
