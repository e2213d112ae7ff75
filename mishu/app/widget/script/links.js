// Links in other people's text. Whatever can be followed shows where it really leads.

const HAN = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}";
const LATIN = `(?:(?![${HAN}])[!#-;=?-~\\p{L}\\p{N}])`;
// Chinese has no spaces, so it belongs to an address only as a value, or if more address follows.
const WRITTEN_LINK = new RegExp(
  `(?:https?:\\/\\/|mailto:|\\bwww\\.)` +
    `(?:=[${HAN}]+|${LATIN}|[${HAN}]{1,80}(?=[\\w-]{0,40}(?:[/&#]|[.?][a-z]))){1,4000}`,
  "giu",
);
const NAMED_PLACE =
  /(?:[\w.+-]{1,64}@)?(?:[\p{L}\p{N}-]{1,63}\.){1,8}(?:[a-z]{2,24}|\d{1,3}\.\d{1,3})/giu;
const LONGEST_PATH = 32;

/** Null unless it is a web or mail address. */
function followable(address) {
  let url;
  try {
    url = new URL(address);
  } catch {
    return null;
  }
  if (!["http:", "https:", "mailto:"].includes(url.protocol)) return null;
  // A name before an @ passes for the host, and a mail link's other fields add unseen recipients.
  Object.assign(url, { username: "", password: "" });
  if (url.protocol === "mailto:") {
    const fields = url.search.slice(1).split("&");
    url.search = fields.filter((field) => /^(subject|body)=/i.test(field)).join("&");
  }
  return placeOf(url) ? url : null;
}

/** The host, in ASCII so that no letter can pass for another, or whom a mail would go to. */
function placeOf(url) {
  return url.protocol === "mailto:" ? url.pathname : url.host;
}

function anchor(url, ...children) {
  const { href } = url;
  return el("a", { href, title: href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/** The host is never cut short. */
function addressView(url, { lead = "", most = LONGEST_PATH } = {}) {
  const path = url.host ? (url.pathname + url.search + url.hash).replace(/^\/$/, "") : "";
  const rest = path.length > most ? `${path.slice(0, most)}…` : path;
  return el("span.address", { dir: "ltr" }, lead, el("b", {}, placeOf(url)), rest);
}

/** Only the real address can be pressed, since the label names another. */
function correctedLink(voice, url, label) {
  const address = addressView(url, { lead: voice.say("really") });
  address.classList.add("other");
  return el("span", {}, label, " ", anchor(url, address));
}

function namesAnotherPlace(label, url) {
  const bare = (place) => place.toLowerCase().replace(/^www\./, "");
  const text = label.normalize("NFKC").replace(/\p{Cf}/gu, "");
  // In a path, a file's name is no place.
  const hosts = text.replace(/(\.[\w-]{1,63})[/?]\S*/g, "$1");
  const named = hosts.replace(new RegExp(`[${HAN}]`, "gu"), " ").match(NAMED_PLACE) ?? [];
  return named.some((place) => bare(place) !== bare(url.hostname || url.pathname));
}

/** The link's label is the sender's own element, which may hold anything. */
function labelledLink(voice, url, label) {
  if (namesAnotherPlace(label.textContent, url)) return correctedLink(voice, url, label);
  const bare = (address) => address.trim().replace(/^(https?:\/\/|mailto:)|\/$/g, "");
  const repeats = bare(label.textContent) === bare(url.href) && !label.querySelector("svg");
  if (repeats) return anchor(url, addressView(url, { most: Infinity }));
  return anchor(url, label, " ", addressView(url));
}

/** Text as strings and links. An address that was cut short leads nowhere, so it stays text. */
function linked(voice, text) {
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(WRITTEN_LINK)) {
    const written = withoutPunctuation(match[0]);
    const isCut = /[…\w]/.test(text.charAt(match.index + match[0].length));
    const url = !isCut && followable(written.replace(/^www\./i, "https:$&"));
    if (!url) continue;
    const [shown] = written.replace(/^(https?:\/\/|mailto:)/i, "").split(/[/?#]/);
    const isPlain = shown.toLowerCase() === placeOf(url).toLowerCase();
    parts.push(text.slice(done, match.index));
    parts.push(isPlain ? anchor(url, el("bdi", {}, written)) : correctedLink(voice, url, written));
    done = match.index + written.length;
  }
  return [...parts, text.slice(done)];
}

/** Without the sentence's own full stop, or the bracket that was opened before it. */
function withoutPunctuation(written) {
  let depth = 0;
  let end = 0;
  for (; end < written.length; end++) {
    if ("([".includes(written[end])) depth++;
    else if (")]".includes(written[end]) && --depth < 0) break;
  }
  while (".,;:!?'*".includes(written[end - 1])) end--;
  return written.slice(0, end);
}
