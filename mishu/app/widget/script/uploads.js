// The files that will go with the next message. The browser keeps each until the server has it.

class Uploads {
  constructor(app, onChange) {
    Object.assign(this, { app, onChange, files: [] });
    this.node = el(".uploads");
  }

  get busy() {
    return this.files.some((file) => !file.id);
  }

  /** What `restore` takes. */
  get saved() {
    return this.files.map(({ key, id, name, size }) => ({ key, id, name, size }));
  }

  add(content) {
    const entry = this.list({ key: newId(), name: content.name, size: content.size, content });
    entry.stored = new KeptFile(entry.key).set(content);
    this.upload(entry);
  }

  async restore(saved) {
    const entry = this.list(saved);
    if (entry.id) return this.markUploaded(entry);
    entry.content = await new KeptFile(entry.key).get();
    if (entry.stop.signal.aborted) return;
    if (entry.content) this.upload(entry);
    else this.giveUp(entry, this.app.voice.say("pick_again"));
  }

  /** Try again those that were cut off. */
  resume() {
    for (const entry of this.files) if (entry.isCutOff) this.upload(entry);
  }

  list(file) {
    const { voice } = this.app;
    const entry = { ...file, mark: el("span"), stop: new AbortController() };
    const remove = iconButton("close", voice.say("remove", file), () => {
      this.remove(entry);
      this.app.focus();
    });
    const size = el("span.meta", {}, voice.size(file.size));
    entry.node = el(".upload", {}, entry.mark, el("bdi", {}, file.name), size, remove);
    this.node.append(entry.node);
    this.files.push(entry);
    this.onChange();
    return entry;
  }

  async upload(entry) {
    const { api, voice } = this.app;
    const { name, mark, content: body } = entry;
    const { signal } = entry.stop;
    if (entry.isCutOff) this.app.warn(null);
    entry.isCutOff = false;
    fill(mark, el("span.spinner"), spoken(voice.say("uploading", { name })));
    try {
      const headers = { "Content-Type": "application/octet-stream" };
      const request = { method: "POST", query: { name }, headers, body, signal };
      entry.id = (await api.json("uploads", request)).id;
      this.onChange();
      this.forgetContent(entry);
      this.markUploaded(entry);
      this.app.announce(voice.say("uploaded", { name }));
    } catch (failure) {
      await entry.stored;
      if (signal.aborted) return;
      const why = voice.explain(failure);
      if (failure.status && ![401, ...PASSING].includes(failure.status)) {
        return this.giveUp(entry, why);
      }
      entry.isCutOff = true;
      const again = () => {
        this.upload(entry);
        this.app.focus();
      };
      fill(mark, iconButton("again", voice.say("upload_again", { name }), again));
      this.app.warn(voice.say("upload_waits", { name }));
    }
  }

  markUploaded({ mark, id, name }) {
    fill(mark, isPicture({ name }) ? this.app.pictures.thumbnail({ id, name }) : icon("clip"));
  }

  giveUp(entry, why) {
    this.remove(entry);
    this.app.warn(this.app.voice.say("upload_failed", { name: entry.name, why }));
  }

  async forgetContent(entry) {
    entry.content = null;
    await entry.stored;
    await new KeptFile(entry.key).set(null);
  }

  remove(entry) {
    if (!entry.id) this.forgetContent(entry);
    this.unlist(entry);
  }

  unlist(entry) {
    entry.stop.abort();
    entry.node.remove();
    this.files = this.files.filter((file) => file !== entry);
    this.onChange();
  }

  take() {
    const taken = this.files;
    taken.forEach((entry) => this.unlist(entry));
    return taken.map(({ id, name }) => ({ id, name }));
  }
}
