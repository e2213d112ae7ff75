// A screen over the conversation, for a mail or a folder.

class Sheet {
  constructor(app, title) {
    this.app = app;
    this.title = el("h2", {}, title);
    this.back = el("span");
    this.warning = el(".warning", { role: "alert" });
    this.scroller = el(".scroller", { tabindex: 0, role: "group", "aria-label": title });
    const close = iconButton("close", app.voice.say("close"), () => this.node.close());
    this.node = el(
      "dialog.sheet",
      { "aria-label": title, close: () => this.node.remove() },
      el(".bar", {}, this.back, this.title, close),
      this.warning,
      this.scroller,
    );
    app.frame.append(this.node);
    this.node.showModal();
  }

  /** `make` gives what to show. Only the latest load is shown, however they end. */
  async load(title, make) {
    const { voice } = this.app;
    const attempt = (this.attempt = Symbol());
    fill(this.title, title);
    for (const node of [this.node, this.scroller]) node.setAttribute("aria-label", title);
    fill(this.warning);
    fill(this.scroller, el(".loading", {}, el("span.spinner"), spoken(voice.say("working"))));
    this.scroller.focus();
    const again = () => this.load(title, make);
    const { content, failure } = await make().then(
      (content) => ({ content }),
      (failure) => ({ failure }),
    );
    if (this.attempt !== attempt) return;
    fill(this.scroller, content);
    if (failure) fill(this.warning, trouble(voice.explain(failure), voice.say("retry"), again));
  }
}

/** Where a warning can be seen, if a sheet covers the message box. */
function sheetWarning(frame) {
  return frame.querySelector(".sheet > .warning");
}
