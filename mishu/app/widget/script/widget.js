// Puts the parts together, and decides which conversation is shown.

class Widget {
  constructor({ server, token, target, lang, theme, suggestions }) {
    const voice = new Voice(lang || document.documentElement.lang || navigator.language);
    Object.assign(this, { voice, conversation: null, started: false, listing: false });
    const api = new Api(server, token, () => this.changeUser());
    /** All that the parts may use. */
    this.app = {
      api,
      voice,
      suggestions: suggestions ?? voice.suggestions,
      frame: el(".frame", { lang: voice.locale }),
      send: (message) => this.send(message),
      confirm: (choice, message) =>
        this.composer.beforeConfirming(choice, () => this.send(message)),
      edit: (card, follows) => this.panel.follow(() => this.composer.edit(card, follows)),
      warn: (text) => this.composer.warn(text),
      report: (failure) => {
        if (failure.name === "AbortError") return;
        const place = sheetWarning(this.app.frame) ?? this.composer.warning;
        fill(place, trouble(voice.explain(failure)));
      },
      focus: () => this.composer.input.focus(),
      setBusy: (busy) => this.composer.setBusy(busy),
      announce: (text) => fill(this.panel.live, el("p", {}, text)),
      reveal: (node) => this.panel.reveal(node),
      follow: (change) => this.panel.follow(change),
      keepPlace: (change) => this.panel.keepPlace(change),
      rescueFocus: () => this.panel.rescueFocus(),
    };
    this.app.pictures = new Pictures(this.app);
    this.composer = new Composer(this.app);
    this.listButton = iconButton("clock", voice.say("conversations"), () => this.toggleList());
    this.panel = new Panel(voice, {
      floating: !target,
      tools: [
        this.listButton,
        iconButton("plus", voice.say("new"), () => this.start(newId(), true)),
      ],
      footer: this.composer.node,
      onOpen: () => this.started || this.start(),
      onClose: () => this.composer.dictation.discard(),
      onFiles: (files) => this.composer.attach(files),
    });
    this.attach(target, theme);
    if (target) this.panel.open();
  }

  attach(target, theme) {
    this.host = el("mishu-widget");
    const root = this.host.attachShadow({ mode: "open" });
    addStyle(root, STYLE);
    root.append(fill(this.app.frame, this.panel.box, this.panel.launcher));
    // The host's shortcuts cannot tell that these keys were typed in a text field.
    for (const type of ["keydown", "keypress", "keyup"]) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    this.listening = new AbortController();
    const { signal } = this.listening;
    for (const type of ["resize", "scroll"]) {
      visualViewport.addEventListener(type, () => this.panel.fitAboveKeyboard(), { signal });
    }
    addEventListener("online", () => this.resume(), { signal });
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const paint = () => {
      const automatic = dark.matches ? "dark" : "light";
      this.app.frame.dataset.theme = ["light", "dark"].includes(theme) ? theme : automatic;
    };
    dark.addEventListener("change", paint, { signal });
    paint();
    this.host.toggleAttribute("inline", Boolean(target));
    (target ?? document.body).append(this.host);
  }

  /** With no `id`, the conversation that this user last had here. */
  async start(id, isNew = false) {
    const { api, voice } = this.app;
    this.conversation?.leave();
    const attempt = Symbol();
    Object.assign(this, { attempt, started: true, conversation: null, again: null });
    this.composer.enter(null);
    this.composer.warn(null);
    this.composer.setBusy(true);
    this.show(el(".loading", {}, el("span.spinner"), spoken(voice.say("working"))));
    try {
      await api.authorize();
      if (this.attempt !== attempt) return;
      const scope = `${encodeURIComponent(api.server)}:${encodeURIComponent(api.user)}`;
      await (this.recovering ??= this.recover(scope));
      if (this.attempt !== attempt) return;
      // A reload stays in this tab's conversation, whichever another tab has gone to.
      const [own, latest] = ["sessionStorage", "localStorage"].map(
        (area) => new Kept(area, `${api.server}:${api.user}:session`),
      );
      const session = id ?? own.get() ?? latest.get() ?? newId();
      for (const kept of [own, latest]) kept.set(session);
      this.composer.enter(session);
      this.conversation = new Conversation(this.app, session, this.outbox);
      await this.conversation.start(isNew);
      if (this.attempt === attempt) this.showConversation();
    } catch (failure) {
      if (this.attempt !== attempt) return;
      this.conversation = null;
      this.again = () => this.start(id, isNew);
      this.show(trouble(voice.explain(failure), voice.say("retry"), this.again));
      this.app.announce(voice.explain(failure));
    }
  }

  /** Take up what this user left unsent in this browser. */
  async recover(scope) {
    const { signal } = this.app.api.visit;
    const draft = new Draft(scope, signal);
    await draft.recover();
    if (signal.aborted) return;
    this.composer.keepDraftIn(draft);
    this.outbox = new Outbox(this.app, scope, signal, (id) => this.open(id));
    fill(this.composer.elsewhere, this.outbox.node);
  }

  open(id) {
    this.start(id).then(() => this.panel.rescueFocus());
  }

  /** Do what could not be done, now that the network or the token is back. */
  resume() {
    this.again?.();
    this.outbox?.resume();
    this.composer.uploads.resume();
  }

  changeUser() {
    Object.assign(this, { recovering: null, outbox: null });
    this.composer.vacate();
    this.app.pictures.clear();
    for (const open of this.app.frame.querySelectorAll(".viewer, .sheet")) open.remove();
    fill(this.panel.live);
    if (this.started) this.start();
  }

  show(node, listing = false) {
    this.listing = listing;
    this.listButton.setAttribute("aria-pressed", listing);
    fill(this.panel.scroller, node);
    this.panel.scroller.scrollTop = 0;
  }

  showConversation() {
    this.show(this.conversation.node);
    this.panel.reveal(this.conversation.log.lastChild);
  }

  async toggleList() {
    if (this.listing) return this.conversation ? this.showConversation() : this.start();
    try {
      this.show(await conversationList(this.app, (id) => this.open(id)), true);
    } catch (failure) {
      this.app.report(failure);
    }
  }

  send(message) {
    if (this.conversation.busy) return;
    // A reply may have come behind the list.
    const unseen = this.listing && { follows: "" };
    if (this.listing) this.showConversation();
    this.composer.warn(null);
    if (message.preview_id === this.composer.editing?.id) this.composer.stopEditing();
    this.conversation.send({ ...message, ...unseen });
    this.panel.rescueFocus();
  }

  destroy() {
    this.attempt = null;
    this.conversation?.leave();
    this.app.api.visit.abort();
    this.composer.vacate();
    this.listening.abort();
    this.host.remove();
  }
}
