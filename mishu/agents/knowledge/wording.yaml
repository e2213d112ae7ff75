which: {zh: 你想从公司文档里查什么？, en: "What would you like to know from the company documents?"}
source: {zh: "出处：《{title}》{heading}，第{number}段", en: "Source: “{title}”{heading}, passage {number}"}
heading: {zh: "“{heading}”", en: ", under “{heading}”"}
not_there: {zh: 在你能看的公司文档里，我没有找到这个问题的答案。, en: I did not find the answer in the company documents that you can read.}
nearest: {zh: 最接近的是这一段：, en: " This passage comes nearest:"}
also: {zh: 另一处也相符，可能改动了上面的内容：, en: "This fits too, and may change the above:"}
