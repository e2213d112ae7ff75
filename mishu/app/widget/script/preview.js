// What is about to be sent or deleted. Every button carries this preview's id.

const STATE_ICONS = { confirmed: "check", cancelled: "close", failed: "alert", replaced: "edit" };

/** Whether the text is just these files' names, so that their tiles say all that it does. */
function namesOnly(text, files) {
  const sorted = (list, comma) => list.split(comma).sort().join(comma);
  const names = files.map(nameOf);
  const lists = (comma) => sorted(names.join(comma), comma) === sorted(text, comma);
  return names.length > 0 && ["、", ", "].some(lists);
}

class PreviewView {
  /** `follows` is the trace id of the reply that it came in. */
  constructor(app, card, follows) {
    const { voice, pictures } = app;
    Object.assign(this, { app, card, follows });
    const tile = (file) =>
      el(
        "button.tile",
        {
          "aria-label": pictures.label(file),
          title: file.path ?? file.name,
          click: () => (file.is_folder ? new FolderView(app, file.path) : pictures.open(file)),
        },
        pictures.thumbnail(file),
        el(
          "bdi",
          {},
          nameOf(file)
            .split(/(?=\.\w+$)/)
            .map((part) => el("span", {}, part)),
        ),
      );
    const files = [...(card.files ?? []), ...(card.uploads ?? [])];
    const listing = [...card.fields].reverse().find(({ value }) => namesOnly(value, files));
    const fields = card.fields
      .filter((field) => field !== listing)
      .flatMap(({ label, value }) => [el("dt", {}, label), el("dd", {}, value)]);
    const tiles = files.map(tile);
    this.label = el(".state");
    this.actions = el(".actions", { role: "group", "aria-label": card.question });
    this.node = el(
      ".preview",
      { role: "group", "aria-label": voice.say("preview") },
      el(".head", {}, this.label, el("p", {}, card.title)),
      fields.length > 0 && el("dl", {}, fields),
      card.words && el("p.words", {}, card.words),
      listing
        ? el("dl", {}, el("dt", {}, listing.label), el("dd.tiles", {}, tiles))
        : tiles.length > 0 && el(".tiles", {}, tiles),
      card.notes.map((note) => el("p.note", {}, icon("alert"), el("span", {}, note))),
    );
    this.show(card.state, true);
  }

  /** `state` is the server's word. Only the last reply's preview can be answered. */
  show(state, isLast) {
    const canAnswer = isLast && ["open", "expired"].includes(state);
    if (state === this.state && canAnswer === this.canAnswer) return;
    Object.assign(this, { state, canAnswer });
    const { voice } = this.app;
    const label = this.effectChosen?.label;
    const words = label ? voice.say("preview_chosen", { label }) : voice.say(`preview_${state}`);
    fill(this.label, icon(label ? "check" : (STATE_ICONS[state] ?? "clock")), words);
    this.node.classList.toggle("open", canAnswer && state === "open");
    if (canAnswer) this.node.append(fill(this.actions, this.buttons()));
    else this.actions.remove();
  }

  /** The choice taken, if it names its effect: to keep a scheduled send is not "Cancelled". */
  get effectChosen() {
    const name = { confirmed: "confirm", cancelled: "cancel" }[this.state];
    return name && this.namesEffect(name) ? this.card[name] : null;
  }

  namesEffect(name) {
    return !Object.values(WORDS[`plain_${name}`]).includes(this.card[name].label);
  }

  buttons() {
    const { app, card, follows } = this;
    const message = (name) => ({
      text: card[name].say,
      label: this.namesEffect(name) ? card[name].label : null,
      preview_id: card.id,
      follows,
    });
    // The second half of a double click may land on the next preview, unseen.
    const button = (spec, label, press) =>
      el(spec, { click: (event) => event.detail < 2 && press() }, label);
    // A plain yes that may not confirm gets a fresh preview. "Don't send it" might be read as a no.
    const text = this.namesEffect("confirm") ? app.voice.say("plain_yes") : card.confirm.say;
    const again = { say: text, label: app.voice.say("preview_again") };
    const [choice, yes] =
      this.state === "open"
        ? [card.confirm, message("confirm")]
        : [again, { ...message("confirm"), text, label: again.label, may_confirm: false }];
    return [
      el("p", {}, card.question),
      button("button.button", card.cancel.label, () => app.send(message("cancel"))),
      button("button.button", app.voice.say("edit"), () => app.edit(card, follows)),
      button("button.button.primary", choice.label, () => app.confirm(choice, yes)),
    ];
  }
}
