// The widget's own words, and times and sizes, in the user's language.

class Voice {
  constructor(tag) {
    this.lang = /^zh/i.test(tag) ? "zh" : "en";
    this.locale = WORDS.locale[this.lang];
    this.suggestions = WORDS.suggestions[this.lang];
  }

  say(name, values = {}) {
    return WORDS[name][this.lang].replace(/\{(\w+)\}/g, (_, key) => values[key]);
  }

  time(iso) {
    const at = new Date(iso);
    const now = new Date();
    const clock = at.toLocaleString(this.locale, { timeStyle: "short", hourCycle: "h23" });
    const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
    if (at.toDateString() === now.toDateString()) return clock;
    if (at.toDateString() === yesterday.toDateString()) return `${this.say("yesterday")} ${clock}`;
    const year = at.getFullYear() === now.getFullYear() ? undefined : "numeric";
    return `${at.toLocaleString(this.locale, { year, month: "short", day: "numeric" })} ${clock}`;
  }

  size(bytes) {
    const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
    const amount = bytes / 1024 ** power;
    return `${+amount.toFixed(amount < 10 ? 1 : 0)} ${["B", "KB", "MB", "GB"][power]}`;
  }

  explain(failure) {
    if (failure.status === 401) return this.say("signed_out");
    if (!failure.status) return this.say("unreachable");
    if (WORDS[`problem_${failure.code}`]) return this.say(`problem_${failure.code}`);
    return this.say("refused", { detail: failure.message });
  }
}
