none_of_them: {zh: 刚才那些里面没有符合的。是哪些？, en: "None of those fits. Which do you mean?"}
which_count: {zh: "我不确定“{words}”指哪些。要算的是哪几个？", en: "I am not sure which you mean by “{words}”. Which ones should count?"}
cannot_test: {zh: 我判断不了这些是否符合。要算的是哪几个？, en: "I cannot tell whether these fit. Which ones should count?"}
untested: {zh: "判断不了是否符合，没有计入：{names}", en: "Left out, as I cannot tell what fits: {names}"}
