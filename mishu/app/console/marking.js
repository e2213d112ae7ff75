// Writing an example: choose its skill, select some words, and say which slot they fill.

import { el, fill } from "./dom.js";
import { badge, field, select } from "./parts.js";
import { slot } from "./reading.js";
import { knows, say } from "./words.js";

const SKILL = /<\w+\.\w+>/;
const PIECE = /(<\w+\.\w+>|\[[^\[\]]+\]\(\w+\))/;
const COMMON = ["to", "body", "person", "from", "topic", "time", "file", "folder"];

/** A line of markup, drawn. */
export function example(line) {
  const piece = (text, at) => {
    if (at % 2 === 0) return text;
    if (text[0] === "<") return badge(say(`skill.${text.slice(1, -1)}`), "info");
    return slot(...text.slice(1, -1).split("]("));
  };
  return el("p.sentence", {}, line.split(PIECE).map(piece));
}

export function skillOptions(catalog) {
  const label = (id) => (knows(`skill.${id}`) ? `${id} · ${say(`skill.${id}`)}` : id);
  return catalog.skills.filter((id) => id !== "dialog.yes").map((id) => [id, label(id)]);
}

/** Gives its element, and `get` and `set` for the line. */
export function marker(catalog, text = "") {
  const line = el("input.mono", { input: () => set(line.value), spellcheck: "false" });
  const [preview, hint] = [el("div"), el("small.dim", { role: "status" }, say("marking.how"))];
  const skill = select([["", say("marking.choose")], ...skillOptions(catalog)], "", {
    change() {
      const tag = skill.value && `<${skill.value}>`;
      set(SKILL.test(line.value) ? line.value.replace(SKILL, tag) : tag + line.value);
    },
  });
  const rare = catalog.slots.filter((name) => !COMMON.includes(name)).map((name) => [name, name]);
  const others = select([["", say("marking.other_slot")], ...rare], "", {
    "aria-label": say("marking.other_slot"),
  });
  const markOther = el(
    "button",
    { click: () => others.value && mark(others.value) },
    say("marking.mark"),
  );

  function set(value) {
    if (line.value !== value) line.value = value;
    skill.value = value.match(SKILL)?.[0].slice(1, -1) ?? "";
    fill(preview, skill.value && example(value));
  }

  function mark(name) {
    const { value, selectionStart: start, selectionEnd: end } = line;
    const words = value.slice(start, end);
    fill(hint, say(words ? "marking.how" : "marking.select_first"));
    if (words) set(`${value.slice(0, start)}[${words}](${name})${value.slice(end)}`);
    line.focus();
  }

  function get() {
    if (!SKILL.test(line.value)) throw new Error(say("marking.no_skill"));
    return line.value.trim();
  }

  set(text);
  const chips = COMMON.map((name) =>
    el("button", { click: () => mark(name) }, say(`slot.${name}`)),
  );
  const element = el(
    ".stack",
    {},
    el(
      ".row.fields",
      {},
      field(say("marking.skill"), skill),
      el(".grow", {}, field(say("marking.example"), line)),
    ),
    hint,
    el(".row.slots", {}, chips, others, markOther),
    preview,
  );
  return { element, get, set };
}
