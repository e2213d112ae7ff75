none_of_them: {zh: 刚才那些里面没有符合的。是哪些？, en: "None of those fits. Which do you mean?"}
which_count: {zh: "我不确定“{words}”指哪些。要算的是哪几个？", en: "I am not sure which you mean by “{words}”. Which ones should count?"}
