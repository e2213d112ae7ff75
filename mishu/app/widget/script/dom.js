// Building elements. A string child becomes a text node: nothing here ever parses markup.

const SVG = "http://www.w3.org/2000/svg";

function el(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.className = classes.join(" ");
  if (tag === "button") node.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(SVG, "path"))
    .setAttribute("d", ICONS[name]);
  return svg;
}

function iconButton(name, label, click) {
  return el("button.tool", { "aria-label": label, title: label, click }, icon(name));
}

/** A button's listener, which shows that `work` goes on and does not start it twice. */
function whileBusy(work) {
  return async ({ currentTarget: button }) => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    await work().finally(() => button.removeAttribute("aria-busy"));
  };
}

/** Words that only a screen reader presents. */
function spoken(text) {
  return el("span.spoken", {}, text);
}

function trouble(text, retryLabel, retry) {
  const button = retry && el("button.link.answer", { click: retry }, retryLabel);
  return el(".trouble", {}, icon("alert"), el("span", {}, text), button);
}

/** A constructed sheet needs no exception in the host's content security policy. */
function addStyle(root, style) {
  if (!root.adoptedStyleSheets) return (root.head ?? root).append(el("style", {}, style));
  const sheet = new (root.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
}
