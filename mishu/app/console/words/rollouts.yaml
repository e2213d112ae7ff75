title: {zh: 版本发布, en: Roll-outs}
about: {zh: 先评分、批准，再影子运行或灰度，最后全量。随时可以一步回滚。, en: "Score, approve, try in shadow or on a canary, then go live. One step rolls it back."}
now: {zh: 当前, en: Now}
in_shadow: {zh: 影子运行, en: In shadow}
in_canary: {zh: "灰度 {percent}%", en: "Canary on {percent}%"}
since: {zh: 开始于, en: Since}
roll_back: {zh: "回滚到：{version}", en: "Roll back to: {version}"}
compared: {zh: "已比较 {compared} 轮，其中 {differing} 轮的计划不同。", en: "Turns compared: {compared}. Planned differently: {differing}."}
versions: {zh: 全部版本, en: Versions}
none: {zh: 还没有版本。可以从“待复核”或“试验台”开始。, en: "There are no versions yet. Make one in Review or the Playground."}
note: {zh: 说明, en: Note}
changes: {zh: 变好 / 变差, en: Better / worse}
compared_with: {zh: "对比：{version}", en: "Compared with: {version}"}
change: {zh: 改动, en: Change}
added: {zh: 新增, en: Added}
removed: {zh: 删除, en: Removed}
no_changes: {zh: 内容相同。, en: Their content is the same.}
unscored: {zh: 还没有评分。, en: It has not been scored yet.}
score: {zh: 对比线上版本评分, en: Score against the live version}
read_right: {zh: 完全理解正确且有把握, en: Read wholly and surely right}
held_out: {zh: 语料中未参与训练的句子, en: Held-out sentences}
examples: {zh: 运营者的例句, en: "Operators' examples"}
this: {zh: 本版本, en: This version}
better: {zh: 变好, en: Better}
worse: {zh: 变差, en: Worse}
narrow: {zh: 只认原句, en: Only itself}
narrow_why: {zh: "“只认原句”的例句换个人名或内容就不认了。请在槽位之外留下它特有的词，并用标点或词语隔开相邻的槽位。", en: "An example marked “Only itself” fails with other values. Leave its telling words outside the slots, and part neighbouring slots with a mark or a word."}
same: {zh: 没有句子变好或变差。, en: No sentence got better or worse.}
unmeasured: {zh: "评分看不出这些改动的全部影响，请用灰度观察：{parts}", en: "A score cannot show all that these change, so watch them on a canary: {parts}"}
approve: {zh: 批准, en: Approve}
percent: {zh: 对话比例（%）, en: "% of conversations"}
start_shadow: {zh: 影子运行, en: Run in shadow}
start_canary: {zh: 灰度发布, en: Run as a canary}
start_live: {zh: 全量上线, en: Go live}
discard: {zh: 废弃, en: Discard}
sure_to_discard: {zh: 废弃这个版本？, en: "Discard this version?"}
