// A mail's formatted body, built from the server's nodes in a frame that can run and load nothing.
//
// The frame inherits the host's policy, which may allow no pictures, and a frame without scripts
// shows no canvas. So it holds a gap for each picture, and the canvas lies over that from outside.

const SANDBOX = "allow-same-origin allow-popups allow-popups-to-escape-sandbox";
const POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'";
const SMALLEST_TO_ENLARGE_PX = 64;

class MailBody {
  constructor(app, nodes, pictures, close) {
    Object.assign(this, { app, pictures, gaps: [], bitmaps: new Map() });
    this.content = this.build(nodes);
    this.frame = el("iframe", {
      sandbox: SANDBOX,
      title: app.voice.say("mail_body"),
      load: () => this.enter(close),
    });
    const covers = this.gaps.map(({ cover }) => cover);
    this.node = el(".paper.formatted", {}, this.frame, covers);
  }

  build(nodes) {
    const { voice } = this.app;
    const [top, made, inLink, links] = [el(".mail-body", { dir: "auto" }), [], [], []];
    for (const [place, node] of nodes.entries()) {
      const { tag, text, parent, attributes, style } = node;
      const { href, ...others } = attributes;
      const url = href && followable(href);
      inLink[place] = url || inLink[parent];
      const holder = made[parent] ?? top;
      if (tag === "img") holder.append(this.picture(node, inLink[place]));
      else if (!tag) {
        for (const part of inLink[place] ? [text] : linked(voice, text)) holder.append(part);
      } else {
        made[place] = holder.appendChild(el(tag === "a" ? "span" : tag, others));
        for (const rule of Object.entries(style)) made[place].style.setProperty(...rule);
        if (url) links.push([url, made[place]]);
      }
    }
    for (const [url, label] of links) {
      const mark = el("span");
      label.replaceWith(mark);
      mark.replaceWith(labelledLink(voice, url, label));
    }
    return top;
  }

  picture({ picture: place, attributes: { alt }, style }, isInLink) {
    const picture = this.pictures[place];
    if (!picture?.sides) {
      const words = alt?.trim() || picture?.name;
      return words ? el("span.missing", {}, words) : "";
    }
    // Like a picture and unlike a box, it lets a table's cell shrink it.
    const gap = document.createElementNS(SVG, "svg");
    const [width, height] = picture.sides;
    const label = alt?.trim() || picture.name;
    const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
    for (const pair of Object.entries({ ...attributes, "aria-label": label })) {
      gap.setAttribute(...pair);
    }
    gap.style.width = style.width ?? "";
    const { voice, pictures } = this.app;
    const canEnlarge = !isInLink && Math.min(width, height) >= SMALLEST_TO_ENLARGE_PX;
    const enlarge = {
      "aria-label": voice.say("enlarge", picture),
      click: () => pictures.enlarge(picture).catch(this.app.report),
    };
    const cover = canEnlarge ? el("button.cover", enlarge) : el("span.cover");
    this.gaps.push({ gap, cover, picture });
    return gap;
  }

  enter(close) {
    const page = this.frame.contentDocument;
    page.head.append(el("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }));
    page.documentElement.lang = this.app.voice.locale;
    addStyle(page, MAIL_STYLE);
    page.body.append(this.content);
    page.addEventListener("keydown", (event) => event.key === "Escape" && close());
    const resizing = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    resizing.observe(this.node);
    resizing.observe(this.content);
    const seeing = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        seeing.unobserve(target);
        this.draw(this.gaps.find(({ cover }) => cover === target));
      }
    });
    this.fit();
    for (const { cover } of this.gaps) seeing.observe(cover);
  }

  /** Text keeps to the screen's width. Only what cannot, such as a wide table, scrolls sideways. */
  fit() {
    const { node, frame, content } = this;
    content.style.width = `${node.clientWidth}px`;
    const [width, height] = [content.scrollWidth, content.scrollHeight];
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
    node.tabIndex = width > node.clientWidth ? 0 : -1;
    const boxes = this.gaps.map(({ gap }) => gap.getBoundingClientRect());
    for (const [place, { cover }] of this.gaps.entries()) {
      for (const side of ["left", "top", "width", "height"]) {
        cover.style[side] = `${boxes[place][side]}px`;
      }
    }
  }

  async draw({ cover, picture }) {
    if (!this.bitmaps.has(picture)) this.bitmaps.set(picture, createImageBitmap(picture.blob));
    const bitmap = await this.bitmaps.get(picture).catch(() => null);
    const side = Math.max(cover.clientWidth, cover.clientHeight, 1);
    fill(cover, bitmap ? drawn(bitmap, 1.5 * side) : icon("alert"));
  }
}
