unclear_end:
  zh: "“{words}”这句也是要发给对方的吗？我还什么都没做。"
  en: "Is “{words}” part of the message too? I have done nothing yet."
end_theirs: {zh: 是，写进正文, en: "Yes, it is part of the message"}
end_mine: {zh: 不是，是让你去做的, en: "No, it is for you to do"}
end_dropped: {zh: "刚才的“{task}”我没有做。", en: "I have not done “{task}”."}
