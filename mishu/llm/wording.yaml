task: {zh: "{title}（{details}）", en: "{title} ({details})"}
then: {zh: ，然后, en: ", then "}
read_again: {zh: "按原来的理解没有找到，我改为：{plan}。", en: "My first reading found nothing, so I tried this: {plan}."}
gave_up: {zh: 我换了别的理解去找，也没有结果，就不再试了。, en: "I looked for another way to read it, got nowhere, and stopped."}
