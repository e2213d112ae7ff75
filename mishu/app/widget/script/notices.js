// What Mishu or an operator says outside a turn.

const NOTICE_WAIT_SECONDS = 25;
const LONGEST_NOTICE_PAUSE_MS = 60_000;

function noticeView(app, { text, author, offer }) {
  const from = author
    ? el("span.meta", {}, app.voice.say("operator", { name: author }))
    : spoken(app.voice.say("assistant"));
  const click = () => app.send({ text: offer });
  return el(
    ".reply.notice",
    {},
    from,
    el("p.bubble", {}, linked(app.voice, text)),
    offer && el(".chips", {}, chip({ label: offer, say: offer }, click)),
  );
}

/** Until `signal` aborts. A hidden tab waits for nothing: a browser allows few connections. */
async function followNotices(api, session_id, since, signal, onNotice) {
  for (let failures = 0; !signal.aborted; ) {
    const request = new AbortController();
    const drop = () => request.abort();
    signal.addEventListener("abort", drop);
    document.addEventListener("visibilitychange", drop);
    try {
      if (document.hidden) {
        await new Promise((wake) => request.signal.addEventListener("abort", wake));
        continue;
      }
      const query = { session_id, since, wait: NOTICE_WAIT_SECONDS };
      const told = await api.json("notices", { query, signal: request.signal });
      told.notices.forEach(onNotice);
      [since, failures] = [told.since, 0];
    } catch {
      if (request.signal.aborted) continue;
      await pause(Math.min(LONGEST_NOTICE_PAUSE_MS, 1000 * 2 ** failures++));
    } finally {
      signal.removeEventListener("abort", drop);
      document.removeEventListener("visibilitychange", drop);
    }
  }
}
