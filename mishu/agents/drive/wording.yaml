count: {zh: "{count}个文件", en: "1 file | {count} files"}
none: {zh: 云盘里没有找到这样的文件。, en: I found no such file on your drive.}
none_but_near: {zh: 没有完全相符的文件。相近的有：, en: "No file fits exactly. These come close:"}
not_found: {zh: "云盘里没有找到“{what}”。", en: "I could not find “{what}” on your drive."}
which: {zh: 是哪个文件？, en: "Which file?"}
which_of: {zh: "符合“{what}”的文件有{count}个，是哪一个？", en: "{count} files fit “{what}”. Which one?"}
which_exactly: {zh: "我不确定“{words}”指哪些。要处理的是哪几个？", en: "I am not sure which you mean by “{words}”. Which ones should I act on?"}
too_many: {zh: "符合的有{count}个文件，一次最多处理{most}个。先处理哪些？可以说时间、文件夹，或“最早的{most}个”。", en: "{count} files fit, and I can take {most} at a time. Which first? Give a time or a folder, or say “the oldest {most}”."}
which_folder: {zh: 是哪个文件夹？, en: "Which folder?"}
no_folder: {zh: "云盘里没有“{name}”文件夹。", en: "There is no folder “{name}” on your drive."}
new_folder: {zh: "新建 {name}", en: "a new folder {name}"}
holds: {zh: "{folder} 里有{count}项：", en: "{folder} holds one item: | {folder} holds {count} items:"}
empty: {zh: "{folder} 是空的。", en: "{folder} is empty."}
says: {zh: "{name} 里写着：", en: "From {name}:"}
not_there: {zh: "我没在 {name} 里找到答案。它的要点是：", en: "I did not find the answer in {name}. Its main points:"}
not_opened: {zh: "这些没有读：{names}", en: "Not read: {names}"}
no_text: {zh: "{name} 里没有可读的文字。", en: "{name} has no text that I can read."}
where_to: {zh: 放到哪个文件夹？, en: "Which folder should it go to?"}
what_name: {zh: 叫什么名字？, en: "What should it be called?"}
one_name: {zh: 一次只能给一个文件改名。, en: I can rename only one file at a time.}
taken: {zh: "{path} 已经存在，我不会覆盖它。换个什么名字？", en: "{path} already exists, and I will not overwrite it. What other name should I use?"}
saved: {zh: "已存到云盘：{paths}", en: "Saved to your drive: {paths}"}
moved: {zh: "已移动，现在是：{paths}", en: "Moved. It is now {paths} | Moved. They are now {paths}"}
renamed: {zh: "已改名为 {paths}", en: "Renamed to {paths}"}
copied: {zh: "已复制为 {paths}", en: "Copied to {paths}"}
made: {zh: "已新建文件夹 {path}", en: "Made the folder {path}"}
already_there: {zh: "文件夹 {path} 已经有了。", en: "The folder {path} is already there."}
more_failed: {zh: "另有{count}个也没成功。", en: "{count} more failed too."}
preview_move: {zh: "把{count}项移到 {folder}", en: "Move this to {folder} | Move these {count} to {folder}"}
preview_copy: {zh: "把{count}项复制到 {folder}", en: "Copy this to {folder} | Copy these {count} to {folder}"}
preview_save: {zh: "把{count}个文件存到云盘 {folder}", en: "Save this to {folder} on your drive | Save these {count} to {folder} on your drive"}
preview_rename: {zh: "改名为“{name}”", en: "Rename this to “{name}”"}
named: {zh: "，改名为“{name}”", en: ", as “{name}”"}
into: {zh: "，并移到 {folder}", en: ", and move it to {folder}"}
grand_total: {zh: "总共 {total}。", en: "Together: {total}."}
no_numbers: {zh: "{name} 里没有可以相加的数字列。", en: "{name} has no column of numbers to add up."}
too_many_sheets: {zh: "一次最多合计{most}张表。", en: "I can add up {most} sheets at a time."}
whole_folder: {zh: 其中有文件夹，里面的所有内容都包括在内。, en: "This includes a folder, with everything in it."}
preview_delete: {zh: "删除{count}项（移到回收站）", en: "Delete this (to the trash) | Delete these {count} (to the trash)"}
delete_them: {zh: 删除吗？, en: "Delete it? | Delete them?"}
deleted: {zh: "已移到回收站：{paths}。说“撤销”可以找回。", en: "Moved to the trash: {paths}. Say “undo” to reverse that."}
preview_share: {zh: "生成分享链接，拿到链接的人{days}天内都能打开", en: "Make a link that anyone who has it can open for {days} days"}
share_them: {zh: 生成链接吗？, en: "Make the link? | Make the links?"}
shared: {zh: "分享链接：{paths}", en: "Shared: {paths}"}
password: {zh: "密码 {password}", en: "password {password}"}
until: {zh: "（{when}失效）", en: "(expires {when})"}
cannot_share: {zh: 你的云盘不支持分享链接。我可以把文件作为邮件附件发出去。, en: Your drive has no share links. I can mail the file as an attachment instead.}
put_back: {zh: "已恢复 {path}", en: "Put back {path}"}
no_recording: {zh: "{names} 不是录音，我只能给录音做纪要。", en: "{names} is not a recording, and I make minutes only of those."}
one_recording: {zh: "一次只能整理一段录音，请从这些里选一段：{names}", en: "I make minutes of one recording at a time. Ask for one of these: {names}"}
still_listening: {zh: "{name} 还在转写，长的录音要等一阵。", en: "I am still transcribing {name}; a long recording takes a while."}
no_speech: {zh: "{name} 里没有听到有人说话。", en: "I heard no speech in {name}."}
minutes_of: {zh: "{name} 纪要", en: "{name} minutes"}
minutes_saved: {zh: "纪要和全文已存到 {path}", en: "The minutes and the transcript are in {path}"}
minutes_unsaved: {zh: "纪要没能存到云盘：{why}", en: "The minutes could not be saved: {why}"}
machine_heard: {zh: 以下是机器转写的原话，人名和数字请核对。, en: "These are the words as a machine heard them: check names and figures."}
minutes_decisions: {zh: 决定, en: Decisions}
minutes_actions: {zh: 待办, en: To do}
minutes_figures: {zh: 日期与数字, en: Dates and figures}
minutes_points: {zh: 要点, en: Main points}
transcript: {zh: 全文, en: Transcript}
taken_back: {zh: "已把 {path} 移到回收站。", en: "Moved {path} to the trash."}
touched:
  zh: "{path} 可能在那之后被修改或替换过，所以我没有动它。如果仍要处理，请直接说出它的名字和要做的事。"
  en: "{path} may have been changed or replaced since, so I left it alone. To act on it anyway, name it and say what to do."
unchecked: {zh: "我无法核实 {path} 还是不是当时的那一个。", en: "I cannot check whether {path} is still the same one."}
not_the_old: {zh: "选的是{name}，不是{old}。", en: "I took {name}, and not {old}."}
