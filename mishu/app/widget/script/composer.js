// Where the user writes.

const MOST_TEXT = 4000;
const IME_KEY = 229;

class Composer {
  constructor(app) {
    const { voice } = app;
    // The box shows the conversation's edit if it has one, and otherwise `text`.
    Object.assign(this, { text: "", edits: new Map(), session: null });
    Object.assign(this, { app, busy: true, draft: null });
    this.uploads = new Uploads(app, () => this.update());
    this.input = el("textarea", {
      rows: 1,
      enterkeyhint: "send",
      "aria-label": voice.say("message"),
      input: () => this.update(),
      keydown: (event) => this.onKey(event),
      paste: (event) => this.onPaste(event),
    });
    const picker = el("input", { type: "file", multiple: true, hidden: true });
    picker.addEventListener("change", () => {
      this.attach(picker.files);
      picker.value = "";
    });
    this.button = iconButton("send", voice.say("send"), () => this.submit());
    this.button.classList.add("send");
    this.warning = el(".warning", { role: "alert" });
    this.banner = el(
      ".editing",
      { hidden: true },
      icon("edit"),
      el("span", {}, voice.say("editing")),
      iconButton("close", voice.say("stop_editing"), () => {
        this.stopEditing();
        this.input.focus();
      }),
    );
    const attach = iconButton("clip", voice.say("attach"), () => picker.click());
    this.dictation = new Dictation(app, (words) => {
      this.write([this.input.value.trimEnd(), words].filter(Boolean).join(" "));
      this.input.focus();
    });
    const field = el(".field", {}, attach, this.input, this.dictation.button, this.button);
    this.elsewhere = el("div");
    const above = [this.elsewhere, this.warning, this.banner, this.dictation.banner];
    this.node = el(".composer", {}, above, this.uploads.node, field, picker);
    this.update();
  }

  get editing() {
    return this.edits.get(this.session);
  }

  /** Add what `draft` has recovered to what is here, and keep it all there from now on. */
  keepDraftIn(draft) {
    const { text = "", edits = [], files = [] } = draft.content ?? {};
    this.text = [text, this.text].filter(Boolean).join("\n");
    this.edits = new Map(edits);
    this.enter(this.session);
    for (const file of files) this.uploads.restore(file);
    this.draft = draft;
    this.update();
  }

  /** An edit stays with its conversation. Other words, and files, come along. */
  enter(session) {
    this.session = session;
    this.banner.hidden = !this.editing;
    this.write(this.editing?.text ?? this.text);
  }

  /** Empty it for another user. The draft keeps what its own user left. */
  vacate() {
    Object.assign(this, { draft: null, text: "", edits: new Map() });
    this.enter(null);
    this.uploads.take();
    this.dictation.discard();
    this.warn(null);
    fill(this.elsewhere);
  }

  /** Nothing is sent while a turn runs: a queued "yes" would confirm a preview not yet seen. */
  setBusy(busy) {
    this.busy = busy;
    this.update();
  }

  write(text) {
    this.input.value = text;
    this.update();
  }

  /** All or none, since a part of them would go out as if it were all. */
  attach(files) {
    const count = this.uploads.files.length + files.length;
    if (count > MOST_FILES) {
      return this.warn(this.app.voice.say("too_many_files", { count, most: MOST_FILES }));
    }
    this.warn(null);
    for (const file of files) this.uploads.add(file);
  }

  warn(text) {
    fill(this.warning, text && trouble(text));
  }

  edit(card, follows) {
    if (this.editing?.id === card.id) return this.input.focus();
    const original = card.reword ? card.reword + card.words : "";
    const text = this.isEdited ? this.editing.text : original;
    this.edits.set(this.session, { id: card.id, follows, original, text });
    this.enter(this.session);
    this.input.focus();
    if (text === original) this.input.setSelectionRange(card.reword?.length ?? 0, text.length);
  }

  get isEdited() {
    return Boolean(this.editing) && !["", this.editing.original].includes(this.editing.text);
  }

  stopEditing() {
    this.edits.delete(this.session);
    this.enter(this.session);
  }

  /** Whatever waits here may be meant for the preview, so the user says whether it is. */
  beforeConfirming(choice, confirm) {
    const { voice } = this.app;
    if ([choice.say, choice.label].includes(this.input.value.trim())) this.write("");
    const hasWords = this.editing ? this.isEdited : this.text.trim();
    if (!hasWords && !this.uploads.files.length && !this.dictation.attempt) return confirm();
    const sendFirst = () => {
      this.uploads.resume();
      this.submit();
      this.input.focus();
    };
    const question = el(
      ".trouble.unsent",
      {},
      icon("alert"),
      el("span", {}, voice.say("unsent")),
      el("button.link", { click: sendFirst }, voice.say("send_first")),
      el("button.link", { click: confirm }, voice.say("without_it", choice)),
    );
    this.app.follow(() => fill(this.warning, question));
  }

  onKey(event) {
    // Safari ends the composition before the keydown of its Enter, which only the key code betrays.
    if (event.isComposing || event.keyCode === IME_KEY) return;
    if (event.key === "Enter" && !event.shiftKey) this.submit();
    else if (event.key === "Escape" && this.editing) this.stopEditing();
    else return;
    event.preventDefault();
  }

  onPaste(event) {
    const { files, types } = event.clipboardData;
    // Office programs put a picture of the text beside the text.
    if (!files.length || types.includes("text/plain")) return;
    event.preventDefault();
    this.attach(files);
  }

  submit() {
    if (this.button.disabled) return;
    const text = this.input.value.trim();
    const count = [...text].length;
    if (count > MOST_TEXT)
      return this.warn(this.app.voice.say("too_long", { count, most: MOST_TEXT }));
    const files = this.uploads.files.length; // a recovered draft may have brought more
    if (files > MOST_FILES)
      return this.warn(this.app.voice.say("remove_files", { count: files, most: MOST_FILES }));
    const { id: preview_id, follows } = this.editing ?? {};
    this.write("");
    this.app.send({ text, preview_id, follows, uploads: this.uploads.take() });
    this.input.focus();
  }

  update() {
    const { input, uploads } = this;
    this.button.disabled =
      this.busy || uploads.busy || !(input.value.trim() || uploads.files.length);
    input.placeholder = this.app.voice.say(uploads.files.length ? "with_files" : "placeholder");
    input.style.height = "";
    if (input.value && input.scrollHeight) input.style.height = `${input.scrollHeight}px`;
    (this.editing ?? this).text = input.value;
    const { text, edits } = this;
    const files = uploads.saved;
    this.draft?.set(text || edits.size || files.length ? { text, edits: [...edits], files } : null);
  }
}
