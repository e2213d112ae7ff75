// A drive folder, from which one can go down into others and up to the root.

class FolderView {
  constructor(app, path) {
    Object.assign(this, { app, sheet: new Sheet(app, baseName(path)) });
    this.enter(path);
  }

  enter(path) {
    const { voice } = this.app;
    const above = () => this.enter(path.split("/").slice(0, -1).join("/"));
    fill(this.sheet.back, path && iconButton("back", voice.say("folder_above"), above));
    this.sheet.load(baseName(path) || voice.say("drive"), () => this.listing(path));
  }

  async listing(path) {
    const { api, voice, report } = this.app;
    const [summary, list, more] = [el("p.meta.summary"), el(".rows"), el("div")];
    const row = (card) => fileCard(this.app, card, null, (below) => this.enter(below));
    const load = async (start) => {
      const { files, count, next } = await api.json("files", { query: { path, start } });
      const rows = files.map(row);
      const amount = voice.say(count ? "folder_holds" : "folder_empty", { count });
      fill(summary, el("bdi", {}, `/${path}`), ` · ${amount}`);
      list.append(...rows);
      list.hidden = !count;
      if (start) rows[0]?.querySelector("button").focus();
      const click = whileBusy(() => load(next).catch(report));
      fill(more, next != null && el("button.link.earlier", { click }, voice.say("more")));
    };
    await load(0);
    return [summary, list, more];
  }
}
