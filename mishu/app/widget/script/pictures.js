// Files: thumbnails, a closer look, and downloads. Pictures are fetched under the token and
// drawn on canvases, so no element has an address and the host's policy needs no img-src.

const PICTURE = /\.(jpe?g|png|gif|webp|bmp|tiff?|hei[cf])$/i;

function baseName(path) {
  return path.split("/").pop();
}

/** A file is a drive's {path}, an upload's {id}, a {mail}'s attachment, or a {blob} in hand. */
function nameOf(file) {
  return file.name ?? baseName(file.path);
}

function isPicture(file) {
  return !file.is_folder && PICTURE.test(nameOf(file));
}

/** Shrunk here, because browsers shrink a canvas coarsely, and phones refuse a huge one. */
function drawn(bitmap, longestSide) {
  const scale = Math.min(
    1,
    (longestSide * devicePixelRatio) / Math.max(bitmap.width, bitmap.height),
  );
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height, "aria-hidden": "true" });
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}

class Pictures {
  constructor(app) {
    this.app = app;
    this.thumbnails = new Map();
  }

  /** For when the user changes. */
  clear() {
    this.thumbnails.clear();
  }

  /** An icon, replaced by the picture once it scrolls into view. */
  thumbnail(file) {
    const box = el("span.thumb", {}, icon(file.is_folder ? "folder" : "file"));
    if (!isPicture(file)) return box;
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.small(file).then(
        (bitmap) => {
          watcher.disconnect();
          fill(box, drawn(bitmap, 1.3 * box.clientWidth || 90));
        },
        () => {}, // the icon stays, and the next scroll past tries again
      );
    });
    watcher.observe(box);
    return box;
  }

  small(file) {
    const key = JSON.stringify([file.id ?? file.path, file.size, file.modified]);
    if (!this.thumbnails.has(key)) {
      const loading = (
        file.id
          ? this.app.api.blob(`uploads/${file.id}/thumbnail`)
          : this.app.api.blob("files/thumbnail", { path: file.path })
      ).then(createImageBitmap);
      loading.catch(() => this.thumbnails.delete(key));
      this.thumbnails.set(key, loading);
    }
    return this.thumbnails.get(key);
  }

  async content({ blob, id, mail, place, name, path }) {
    const { api } = this.app;
    if (blob) return blob;
    if (mail) return api.blob("mails/attachment", { id: mail, place, name });
    return id ? api.blob(`uploads/${id}`) : api.blob("files/content", { path });
  }

  label(file) {
    const verb = file.is_folder ? "open_named" : isPicture(file) ? "enlarge" : "download";
    return this.app.voice.say(verb, { name: nameOf(file) });
  }

  open(file) {
    const opening = isPicture(file) ? this.enlarge(file) : this.download(file);
    return opening.catch(this.app.report);
  }

  async enlarge(file) {
    const { signal } = this.app.api.visit;
    // Browsers cannot decode every format that the server can.
    const smaller = () => signal.aborted || (file.blob ? this.download(file) : this.small(file));
    const bitmap = await this.content(file).then(createImageBitmap).catch(smaller);
    if (signal.aborted || !bitmap) return;
    const { voice, frame } = this.app;
    const name = nameOf(file);
    const save = () =>
      this.download(file).catch((failure) => fill(caption, voice.explain(failure)));
    const caption = el("span", {}, name);
    const viewer = el(
      "dialog.viewer",
      { "aria-label": name, close: () => viewer.remove() },
      el(
        ".bar",
        {},
        caption,
        iconButton("download", voice.say("download", { name }), save),
        iconButton("close", voice.say("close"), () => viewer.close()),
      ),
      drawn(bitmap, Math.max(innerWidth, innerHeight)),
    );
    frame.append(viewer);
    viewer.showModal();
  }

  async download(file) {
    const content = await this.content(file);
    // As its own type, an HTML file could run in the host's origin.
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    el("a", { href, download: nameOf(file) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
