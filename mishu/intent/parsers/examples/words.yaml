# Words that end one request and start the next.
joining: [然后, 接着, 最后, 顺便, 另外, 并且, 同时, 之后, 再, 并, and then, after that, then, and, also, finally]
# These start a request too, and are a part of it.
handing: [发给, 发邮件给, 保存到, 存到]
# Words around a request that are no part of it.
fillers: [请你, 请问, 请, 麻烦你, 麻烦, 帮我, 帮忙, 替我, 给我, 我想要, 我想, 我要, 我需要, 能不能, 可不可以, 可以, 想知道, 告诉我, 首先, 先,
          查询, 查一下, 查一查, 查查, 查下, 查看, 看一下, 看一看, 看看, 看下, 问一下, 问下, 一下, 查, 谢谢, 好吗, 吗, 吧, 呢, 啊, 呀, 哈,
          please, kindly, can you, could you, would you, will you, i want to, i want, i would like to, i'd like to, i'd like, i need to, i need,
          help me, tell me, show me, let me know, look up, check, find out, for me, first, thanks, thank you, hey, hi]
# A request with one of these is not matched loosely: it may ask for the opposite.
negations: [不要, 不用, 不必, 不想, 不需要, 没必要, 不订, 不买, 别, 取消, 退掉, 退票, 撤销, 撤回, don't, do not, never, no need, cancel, undo, refund, stop]
# Nor is a skill that acts matched loosely by a question about it.
questions: [怎么样, 怎么, 如何, 为什么, 能报, 多少, 什么时候, how, why, when, what is, what are]
# No value ends with one of these: it is half of 会不会 or 有没有.
halves: [不, 没]
# Said alone, these go back to an open question, and do not answer it.
resuming: [继续, 接着来, 接着办, continue, go on, resume, carry on]
# Words that open a correction.
changing: [改成, 改为, 改到, 换成, 换到, 还是, 不对, change it to, change to, make it, make that, instead, actually]
# What users call whatever the step before gave.
results: [结果, 信息, 详情, 行程, 内容, 情况, 这些, 以上, 上面, 文档, 文件, 附件, 单子,
          result, results, details, information, info, itinerary, answer, summary, everything, document, file, both]
