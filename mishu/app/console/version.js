// One version: what it changes, how it scored, and its next step.

import { api } from "./api.js";
import { el } from "./dom.js";
import { example } from "./marking.js";
import { action, badge, card, drastic, empty, field, stateBadge, table } from "./parts.js";
import { say, versionName } from "./words.js";

/** Each part of a version as lines, so that two versions can be compared. */
function linesOf(content, usualPrompts) {
  const settings = (own) =>
    Object.entries(own).filter(([, value]) => value != null && String(value));
  const wordings = Object.entries({ ...usualPrompts, ...content.prompts });
  return {
    examples: content.examples,
    synonyms: content.synonyms.map((group) => group.join(", ")),
    rules: content.rules.map((rule) => `${rule.pattern} → ${rule.skill} (${rule.priority})`),
    prompts: wordings.flatMap(([name, { system, user }]) =>
      `${system}\n${user}`.split("\n").map((line) => `${name}: ${line}`),
    ),
    agents: Object.entries(content.agents).flatMap(([id, own]) =>
      settings(own).map(([key, value]) => `${id}.${key}: ${value}`),
    ),
    thresholds: Object.entries(content.thresholds).map(([name, value]) => `${name}: ${value}`),
  };
}

function changes(ours, theirs) {
  const only = (part, one, other) => one[part].filter((line) => !other[part].includes(line));
  const row = (part, how, tone) => (line) => [
    badge(say(`rollouts.${how}`), tone),
    say(`playground.${part}`),
    part === "examples" ? example(line) : el("span.mono.words", {}, line),
  ];
  const rows = Object.keys(ours).flatMap((part) => [
    ...only(part, ours, theirs).map(row(part, "added", "good")),
    ...only(part, theirs, ours).map(row(part, "removed", "bad")),
  ]);
  return table([say("rollouts.change"), "", ""], rows, say("rollouts.no_changes"));
}

function scores(score) {
  const tally = (name) => {
    const { sentences, before, after } = score[name];
    return [say(`rollouts.${name}`), `${before} / ${sentences}`, `${after} / ${sentences}`];
  };
  const listed = (name, tone) =>
    score[name].map((one) => [
      badge(say(`rollouts.${name}`), tone),
      one.text,
      ...[one.before, one.after].map((reading) => el("span.mono", {}, reading)),
    ]);
  const sides = [versionName(score.against), say("rollouts.this")];
  return [
    table([say("rollouts.read_right"), ...sides], [tally("held_out"), tally("examples")]),
    table(
      ["", say("playground.sentence"), ...sides],
      [...listed("worse", "bad"), ...listed("narrow", "warn"), ...listed("better", "good")],
      say("rollouts.same"),
    ),
    score.narrow.length > 0 && el("p.dim", {}, say("rollouts.narrow_why")),
    score.unmeasured.length > 0 &&
      el("p.dim", {}, say("rollouts.unmeasured", { parts: score.unmeasured.join(", ") })),
  ];
}

function steps({ number, state, score }, { live, trial, earlier }, page) {
  const then = (work) => async () => {
    await work();
    await page.reload();
  };
  const post = (verb) => then(() => api.post(`versions/${number}/${verb}`));
  const mode = trial?.version === number ? trial.mode : "";
  const share = el("input", {
    type: "number",
    min: 1,
    max: 100,
    value: (mode && trial.percent) || 10,
  });
  const start = (how, next) => {
    const work = then(() =>
      api.put("rollout", { version: number, mode: how, percent: Number(share.value) }),
    );
    return action(say(`rollouts.start_${how}`), work, mode === next ? "primary" : "");
  };
  const discard = drastic(say("rollouts.discard"), say("rollouts.sure_to_discard"), async () => {
    await api.delete(`versions/${number}`);
    location.hash = "#/rollouts";
    await page.reload();
  });
  let next = [
    mode !== "shadow" && start("shadow", ""),
    field(say("rollouts.percent"), share),
    start("canary", "shadow"),
    start("live", "canary"),
  ];
  if (state === "draft") next = action(say("rollouts.approve"), post("approve"), "primary");
  if (number && score?.against !== live)
    next = action(say("rollouts.score"), post("score"), "primary");
  return el(".row.fields", {}, next, el(".grow"), !mode && !earlier.includes(number) && discard);
}

export async function version(number, rollout, page) {
  const fetch = (one) => api.get(`versions/${encodeURIComponent(one)}`);
  const [own, live, { prompts }] = await Promise.all([
    fetch(number),
    fetch(rollout.live),
    api.get("catalog"),
  ]);
  const isLive = own.number === live.number;
  const before = isLive ? await fetch(rollout.earlier.at(-1) ?? 0) : live;
  const open = !isLive && own.state !== "discarded";
  return card(
    versionName(own.number),
    el(
      ".row",
      {},
      isLive ? badge(say("shell.live"), "good") : stateBadge(own.state),
      el("span.dim", {}, say("rollouts.compared_with", { version: versionName(before.number) })),
    ),
    changes(linesOf(own.content, prompts), linesOf(before.content, prompts)),
    own.score ? scores(own.score) : open && own.number > 0 && empty(say("rollouts.unscored")),
    open && steps(own, rollout, page),
  );
}
