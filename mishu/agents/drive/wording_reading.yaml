extracts: {zh: "{name} 较长，以下只是摘录：", en: "{name} is long, so these are only extracts:"}
not_in_part: {zh: "我没在 {name} 已读的部分里找到答案。这部分的要点是：", en: "I did not find the answer in the part of {name} that I read. Its main points:"}
nowhere: {zh: "{name} 里没有找到 {what}。", en: "I did not find {what} in {name}."}
nowhere_in_part: {zh: "{name} 已读的部分里没有找到 {what}。", en: "I did not find {what} in the part of {name} that I read."}
more_places: {zh: "至少还有{count}处也相符，没有列出。", en: "At least one more place fits too, and is not shown. | At least {count} more places fit too, and are not shown."}
passage_cut: {zh: 相符的内容没有列全，可以单独问这个文件。, en: "Not all that fits is shown. Ask about this file alone to see more."}
read_it_all: {zh: 说“更多”从头看全文。, en: Say “more” to read it all from the start.}
file_page: {zh: "{name}，第{number}段，共{count}段：", en: "{name}, part {number} of {count}:"}
read_on: {zh: 说“更多”继续看。, en: Say “more” to read on.}
no_total: {zh: "{unread}只加一部分会算错，所以我没有求和。", en: "{unread} A sum of part of it would be wrong, so I have not added it up."}
minutes_cut: {zh: 这里只显示了纪要的一部分。, en: Only part of the minutes is shown here.}
stated_apart: {zh: 这些是各文件自己写的合计，我没有把它们相加。, en: "These are the totals that the files give. I have not added them together."}
stated_cut: {zh: 写着合计的行没有列全。, en: Not every line that gives a total is shown.}
