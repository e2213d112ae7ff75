// A whole mail: who wrote to whom, what was blocked, its attachments and its body.

const FEW_PEOPLE = 6;

function openMail(app, card) {
  const sheet = new Sheet(app, app.voice.say("mail"));
  sheet.load(app.voice.say("mail"), async () => {
    const mail = await app.api.json("mails/content", { query: { id: card.id } });
    return mailView(app, mail, () => sheet.node.close());
  });
}

function mailView(app, mail, close) {
  const { voice } = app;
  const notes = [
    ...mail.blocked.map((kind) => voice.say(`blocked_${kind}`)),
    mail.simplified && voice.say("simplified"),
  ].filter(Boolean);
  const pictures = mail.pictures.map(({ name, content, size }) => {
    const blob = new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
    return { name, blob, size: blob.size, sides: size };
  });
  const placed = new Set(mail.body.map(({ picture }) => pictures[picture]));
  const files = [
    ...mail.attachments
      .map((file, place) => ({ ...file, mail: mail.id, place }))
      .filter((file) => !file.inline), // those are among the pictures
    ...pictures.filter((picture) => !(picture.sides && placed.has(picture))),
  ];
  const text = () =>
    mail.text.trim()
      ? el("p.paper.plain", { dir: "auto" }, linked(voice, mail.text))
      : el("p.meta", {}, voice.say(mail.sealed ? "sealed" : "no_text"));
  return el(
    "article.letter",
    {},
    el("h3", {}, el("bdi", {}, mail.subject)),
    headersView(voice, mail),
    notes.length > 0 && el("p.note", {}, icon("alert"), el("span", {}, notes.join(" "))),
    mail.meeting.length > 0 && el("p.meeting", {}, linked(voice, mail.meeting.join("\n"))),
    files.length > 0 &&
      el(
        ".tags",
        { role: "group", "aria-label": voice.say("attachments") },
        files.map((file) => attachmentButton(app, file)),
      ),
    mail.body.length ? new MailBody(app, mail.body, pictures, close).node : text(),
  );
}

function headersView(voice, mail) {
  // The address stays in sight, because anyone can choose any display name.
  const person = ({ name, address }) =>
    el("span.person", {}, name && [el("bdi", {}, name), " "], el("bdi.meta", {}, address));
  const people = (all) => {
    const rest = all.slice(FEW_PEOPLE);
    const summary = el("summary", {}, voice.say("more_people", { count: rest.length }));
    const folded = rest.length > 0 && el("details", {}, summary, rest.map(person));
    return all.length > 0 && [...all.slice(0, FEW_PEOPLE).map(person), folded];
  };
  const at = new Date(mail.at).toLocaleString(voice.locale, {
    dateStyle: "full",
    timeStyle: "short",
    hourCycle: "h23",
  });
  const fields = {
    sender: mail.sender && person(mail.sender),
    reply_to: people(mail.reply_to.filter(({ address }) => address !== mail.sender?.address)),
    to: people(mail.to),
    cc: people(mail.cc),
    bcc: people(mail.bcc),
    at: el("time", { datetime: mail.at }, at),
  };
  const field = ([name, value]) =>
    value ? [el("dt", {}, voice.say(`header_${name}`)), el("dd", {}, value)] : [];
  return el("dl", {}, Object.entries(fields).flatMap(field));
}

function attachmentButton({ voice, pictures, report }, file) {
  const click = whileBusy(() => pictures.download(file).catch(report));
  return el(
    "button.tag",
    { "aria-label": voice.say("download", file), click },
    icon("download"),
    el("bdi", {}, file.name),
    file.size != null && el("span.size", {}, voice.size(file.size)),
  );
}
