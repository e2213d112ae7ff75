# Routine wording. `wording` in the settings changes or adds to it; docs/mail.md explains the keys.
frames:
  zh:
    mail: {greeting: "[{name}，]您好：", greeting_all: "[{name}，你们|各位]好：", closing: "[{name}]"}
    text: {greeting: "[{name}，]", greeting_all: "", closing: "[——{name}]"}
  en:
    mail: {greeting: "[Hi {name}|Hello],", greeting_all: "Hi [{name}|all],", closing: "Best regards[,\n{name}]"}
    text: {greeting: "[Hi {name}.]", greeting_all: "", closing: "[- {name}]"}
templates:
  thanks:
    say:
      - (感谢|谢谢|多谢|致谢|答谢|鸣谢)(信|函|邮件|短信|) ({them}|) ({what}|)
      - 感谢(信|) (感谢|谢谢) ({them}|) {what}
      - (道|致|说|回|表示|表达) (个|声|句|) (谢|谢谢|感谢|谢意|多谢)
      - (为|就|对){what} (道|致|说|表示|表达) (个|声|) (谢|谢谢|感谢|谢意)
      - 谢(一下|一声|过) ({them}|) ({what}|)
      - (thank|thanking) ({them}|) (very much|so much|) (for {what}|)
      - (say|saying|give|express|expressing|) (my|our|) (thanks|thank you|thank-you|thankyou|gratitude|appreciation) (note|email|mail|message|letter|text|) (to {them}|) (for {what}|)
    zh:
      subject: 感谢[{what}]
      mail: "[非常感谢{what}，谨致谢意。|非常感谢！让您费心了。]"
      text: 非常感谢[{what}]！
    en:
      subject: Thank you[ for {what}]
      mail: Thank you very much[ for {what}]. I really appreciate it.
      text: Thank you very much[ for {what}]!
  received:
    say:
      - (确认|告知|告诉{them}|表示|回个|) (我|) (已经|已|) (收到|收悉|收货|签收)(了|) (，|) ((并|顺便|) (表示|) (感谢|谢谢|道谢|道个谢|致谢)|)
      - (确认|告知|表示) (已经|已|) (收到|收悉)(了|) {what}
      - (确认|告知|告诉{them}|表示) {what}(已经|已|)(收到|收悉)(了|) (，|) ((并|顺便|) (表示|) (感谢|谢谢|道谢|道个谢|致谢)|)
      - (应一声|回个确认|回个回执)
      - (acknowledge|acknowledging|ack) (receipt|) (of|) (it|{them}|) ({what}|) (and thank {them}|with thanks|)
      - (confirm|confirming) (receipt|received) (of {what}|) (and thank {them}|with thanks|)
      - (confirm|confirming|let {them} know|tell {them}|say|saying) (that|) (i|we|i've|we've|i have|we have) (got|received) (it|them|{what})
      - (acknowledgement|acknowledgment|received)
    zh:
      subject: "[{what}]已收到"
      mail: "[{what}|来信]已收到，谢谢！"
      text: "[{what}]已收到，谢谢！"
    en:
      subject: Received[, {what}]
      mail: This is to confirm that I have received [{what}|your message]. Thank you.
      text: I have received [{what}|your message], thank you.
  attend:
    say:
      - (接受|答应) (他的|她的|他们的|) (邀请|邀约) (并感谢|并表示感谢|并道谢|)
      - (确认|答应|同意|表示) (我|) (会|) (参加|出席|参会|到场) ({what}|)
      - (accept|accepting) (the|his|her|their|) (invitation|invite) (to {what}|) (and thank {them}|with thanks|)
      - (confirm|confirming) (my|) attendance (at {what}|)
    zh:
      subject: 确认参加[{what}]
      mail: 谢谢您的邀请，我很乐意参加[{what}]，到时见。
      text: 谢谢邀请，我会参加[{what}]，到时见！
    en:
      subject: Thank you for the invitation
      mail: Thank you for the invitation. I will be glad to attend[ {what}], and I look forward to it.
      text: Thanks for the invitation. I will be glad to attend[ {what}].
  approve:
    say:
      - (表示|予以|) (批准|准许|核准) ({what}|)
      - (批了|批掉|准了|批一下|审批通过|准假|准{them}的假|批{them}的假)
      - (approve|approving|sign off on|okay) (it|this|that|) ({what}|)
      - (give|giving) ({them}|) (the|my) (go-ahead|go ahead|green light|approval) (for {what}|)
    zh:
      subject: 同意[{what}]
      mail: 我同意[{what}|这项申请]，请照此办理。
      text: 我同意[{what}]，请照此办理。
    en:
      subject: Approved
      mail: I approve [{what}|this]. Please go ahead.
      text: I approve [{what}|this]. Please go ahead.
  agree:
    say:
      - (表示|) (同意|赞成|赞同|答应|接受)(下来|了|) ({them}|) ({what}|) (并感谢|并表示感谢|并道谢|)
      - (应下来|应下|表示没意见|表示没问题)
      - (agree|agreeing) ((to|with) (it|this|that|{them}|{what})|) (and thank {them}|with thanks|)
      - (accept|accepting) (it|this|that|) ({what}|) (and thank {them}|with thanks|)
      - (say yes|saying yes|go along with it)
    zh:
      subject: 同意[{what}]
      mail: 好的，我同意[{what}]，就这么定。谢谢！
      text: 好的，我同意[{what}]，谢谢！
    en:
      subject: Agreed
      mail: Thank you. I am happy to agree to [{what}|this].
      text: I am happy to agree to [{what}|this], thank you.
  decline:
    say:
      - (表示|) (婉拒|婉谢|谢绝|婉言谢绝|婉言拒绝|拒绝|回绝|推掉|推辞|推了|拒了|拒掉|驳回|不同意|不批准|不批|不接受|不答应)(掉|了|) (信|函|) ({them}|) ({what}|) (吧|) (，|) ((因为|理由是|原因是|就说|说){reason}|) (并感谢|并表示感谢|)
      - (感谢|谢谢|道谢)({them}|)(并|但|但是|然后|再)(婉拒|谢绝|婉言谢绝|拒绝|回绝)
      - (decline|declining|refuse|refusing|reject|rejecting|turn down|turning down) (it|this|that|{them}|) ({what}|) (，|) ((because|as|since) {reason}|) (with thanks|and thank {them}|)
      - (turn|turning|let|letting) (it|this|that|{them}|) down (，|) ((because|as|since) {reason}|)
      - (thank {them}|say thanks) (，|) (but|and) (politely|) (decline|say no)
      - (say no|saying no|polite no|refusal|send my regrets)
    zh:
      subject: "[关于{what}|回复]"
      mail: 谢谢您的联系。很抱歉，[{reason}，][{what}]这次我没办法答应，还请理解。
      text: 很抱歉，[{reason}，][{what}]这次我没办法答应，还请理解。
    en:
      subject: "[About {what}|My reply]"
      mail: Thank you for getting in touch. I am sorry, but I have to decline[ {what}] this time[, as {reason}]. I hope you understand.
      text: I am sorry, but I have to decline[ {what}] this time[, as {reason}].
  chase_payment:
    say:
      - 催 (催|一催|) ({them}|) (尽快|) (款|付款|打款|还款|回款|缴费)(函|信|邮件|短信|)
      - (payment reminder|requesting payment|chase payment|chasing payment)
    zh:
      subject: 付款提醒
      mail: 想跟进一下付款的进度。麻烦您尽快安排，并告知预计的付款时间；如已付款，请忽略本邮件。谢谢！
      text: 麻烦您尽快安排付款，如已付款请忽略，谢谢！
    en:
      subject: Payment reminder
      mail: Just following up on the outstanding payment. Could you let me know when to expect it? If it has already been made, please ignore this message. Thank you.
      text: A reminder about the outstanding payment. Could you let me know when to expect it? Thank you.
  chase:
    say:
      - (催促|催办|催问|催要|催|跟进) (催|一催|) ({them}的|{them}|) (进度|进展|情况|回复|尽快回复|)
      - (催促|催) (催|一催|) ({them}|其|) (尽快|赶紧|快点|早点|抓紧){action}
      - (催促|催办|催问|催要|催|跟进) (催|一催|) {what}
      - (催|催促) (催|一催|) 这一期的{thing}
      - (问|询问) (问|) (进度|进展)
      - (问|询问) (问|) {what}(的|)(进度|进展)
      - (提醒|再问一次)
      - (chase|chasing|chaser|nudge|nudging|follow up|following up|follow-up) ({them}|it|) (up|) (for an update|) ((on|about|for|with|) {what}|)
      - (ask|asking|push|pushing) ({them}|) (for|about) (an update|the progress|progress) (on {what}|)
      - (reminder|remind {them}|check in)
    zh:
      subject: 提醒[：{what}][：{action}][：{thing}]
      mail: "[还没收到您这一期的{thing}，方便时麻烦发我|麻烦您尽快{action}|想跟进一下{what}的事，方便时麻烦回复一下|想跟进一下之前的事，方便时麻烦回复一下]，谢谢！"
    en:
      subject: Reminder[, {what}][, {thing}]
      mail: "[I have not had your {thing} yet. Could you send it|Just following up on {what}. Could you get back to me|Just following up on my earlier message. Could you get back to me] when you have a moment? Thank you."
  apologise:
    say:
      - (道|致|赔|认|说|表示|表达) (个|声|句|) (歉|歉意|不是|礼|错|抱歉|对不起|不好意思)(信|函|邮件|短信|) (，|) ((因为|就说|说){reason}|)
      - (为|就|对){what} (道|致|赔|说|表示|表达) (个|声|) (歉|歉意|不是|抱歉|对不起)
      - (apologise|apologize|apologising|apologizing|apology|apologies|say sorry|saying sorry) (to {them}|) (note|email|mail|message|letter|) ((for|about) {what}|)
    zh:
      subject: 致歉
      mail: "[{what}，]实在抱歉[，{reason}]。给您添麻烦了，还请谅解。"
      text: "[{what}，]实在抱歉[，{reason}]，还请谅解。"
    en:
      subject: My apologies
      mail: I am very sorry[ for {what}]. Please accept my apologies for any trouble this has caused.
      text: I am very sorry[ for {what}]. Please accept my apologies.
  leave:
    background: reason
    say:
      - (因为{reason}|) ({when}|) (想|要|需要|) (请|申请|续) ({when}|) (的|) (个|{length}|) (的|) ({kind}|)假(条|申请|邮件|短信|信|) ({when}|) ({length}|) (，(因为|原因是|理由是|就说|说|){reason}|(因为|说){reason}|)
      - ({when}|) (想|要|需要|) (请|申请) ({when}|) (的|) (个|{length}) (的|) ({kind}|)假 {reason}
      - (ask|asking|request|requesting|apply|applying) ({them}|) (for|) (some|) ({length}|) (of|) ({kind}|) leave ({when}|) (for {length}|) ({when}|) (for {what}|to {action}|) (，|) ((because|as|since) {reason}|)
      - ((ask|asking|request|requesting) ({them}|) (for|)|) ({length}|time|some time|the day) off ({when}|) (for {what}|to {action}|) (，|) ((because|as|since) {reason}|)
      - (ask|asking|request|requesting) ({them}|) (for|) {when} off (for {what}|to {action}|) (，|) ((because|as|since) {reason}|)
      - ((ask|asking|request|requesting) ({them}|) (for|) {kind} day|(ask|asking) ({them}|) for a {kind} day|call in {kind}|leave request) ({when}|) (，|) ((because|as|since) {reason}|)
    zh:
      subject: 请假申请[（{when}）]
      mail: "[{reason}，][{when}]想请[{length}][{kind}]假，望批准。给您添麻烦了，谢谢！"
      text: "[{reason}，][{when}]想请[{length}][{kind}]假，望批准，谢谢！"
    en:
      subject: Leave request[, {when}]
      mail: I would like to ask for [{length} of ][{kind} ]leave[ {when}][ for {what}][ to {action}][, as {reason}]. Please let me know if that is all right. Thank you.
      text: May I take [{length} of ][{kind} ]leave[ {when}][ for {what}][ to {action}][, as {reason}]? Thank you.
  congratulate:
    say:
      - (表示|) (祝贺|恭喜|恭贺|道喜|道个喜|道贺|贺信)(信|) ({them}|) ({what}|)
      - (congratulate|congratulating|congratulations|congrats) ({them}|) ((on|for) {what}|)
    zh:
      subject: 祝贺
      mail: 衷心祝贺[{what}|您]！真为您高兴。
      text: 恭喜[{what}|您]！真为您高兴。
    en:
      subject: Congratulations
      mail: Warm congratulations[ on {what}]! I am delighted for you.
      text: Congratulations[ on {what}]!
