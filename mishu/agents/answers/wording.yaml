which: {zh: 你想问哪件事？, en: "What would you like me to look up?"}
nothing: {zh: "我没有找到这个问题的答案。查过了：{places}。", en: "I found nothing that answers this. I looked in: {places}."}
nowhere: {zh: 我没有找到这个问题的答案：没有能查的地方。, en: "I found nothing: there was nowhere that I could look."}
not_reached: {zh: "没能查{place}：{why}", en: "I could not look in {place}: {why}"}
others: {zh: "这些也可能是你问的：{sources}。", en: "You may also mean: {sources}."}
more_mails: {zh: "另有{count}封：{sources}。", en: "One more: {sources}. | {count} more: {sources}."}
mail: {zh: 邮件和附件, en: mail and attachments}
file: {zh: 云盘, en: the drive}
event: {zh: 日历, en: the calendar}
knowledge: {zh: 公司文档, en: company documents}
memory: {zh: 你让我记住的事, en: what you asked me to remember}
changed: {zh: "另有一处可能改了它。{source}", en: "Another passage may change this. {source}"}
