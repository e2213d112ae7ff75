suggested: {zh: 正文是我建议的，可以改成你自己的话。, en: "The words are my suggestion. You can give me your own."}
left: {zh: "正文里没有写“{words}”。", en: "It leaves out “{words}”."}
undated: {zh: 还没有写日期，可以补上。, en: "It gives no dates yet. You can add them."}
other_language:
  zh: "对方用的是英文，而我没法按这个意思写成英文。要发的原话是什么？"
  en: "They write in Chinese, and I cannot put this into Chinese. What exactly should it say?"
