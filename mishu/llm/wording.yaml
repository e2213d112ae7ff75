not_understood: {zh: 我没弄明白你要做什么，所以什么都没动。能换个说法，或者一次说一件事吗？, en: "I could not work out what you want, so I did nothing. Could you put it another way, or one thing at a time?"}
check_plan: {zh: 这句话我不太有把握，动手前先核对一下。, en: "I am not certain of this one, so I am checking before I change anything."}
task: {zh: "{title}（{details}）", en: "{title} ({details})"}
then: {zh: ，然后, en: ", then "}
read_again: {zh: "按原来的理解没有找到，我改为：{plan}。", en: "My first reading found nothing, so I tried this: {plan}."}
gave_up: {zh: 我换了别的理解去找，也没有结果，就不再试了。, en: "I looked for another way to read it, got nowhere, and stopped."}
