// Calls to Mishu, under the token that the host supplies.

class Failure extends Error {
  constructor(status, detail, retryAfter = 0, code = "") {
    super(detail);
    Object.assign(this, { status, retryAfter, code });
  }
}

/** Whose token it is. The server checks that; here it only keeps users' conversations apart. */
function subjectOf(token) {
  try {
    const claims = token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/");
    const { exp, iat, nbf, jti, ...lasting } = JSON.parse(atob(claims));
    // An OpenID provider may name the user in another claim.
    return String(lasting.sub ?? JSON.stringify(lasting));
  } catch {
    return "";
  }
}

class Api {
  constructor(server, supply, onNewUser) {
    Object.assign(this, { server, supply, onNewUser, token: null, user: null, asking: null });
    /** Aborts when the user changes, so that nothing asked for one arrives for the next. */
    this.visit = new AbortController();
  }

  accept(token) {
    this.token = token;
    const [before, now] = [this.user, subjectOf(token)];
    this.user = now;
    if (before === null || before === now) return;
    this.visit.abort();
    this.visit = new AbortController();
    this.onNewUser();
  }

  /** Calls that are refused together share one question to the host. */
  async authorize(refused) {
    if (this.token && this.token !== refused) return this.token;
    this.asking ??= this.ask(Boolean(refused)).finally(() => (this.asking = null));
    await this.asking;
    return this.token;
  }

  async ask(refresh) {
    let token;
    try {
      token = await this.supply({ refresh });
    } catch {
      throw new Failure(navigator.onLine ? 401 : 0, "");
    }
    if (typeof token !== "string" || !/^[!-~]+$/.test(token)) throw new Failure(401, "");
    this.accept(token);
  }

  async fetch(path, { query = {}, headers, ...options } = {}) {
    const visit = this.visit.signal;
    const url = new URL(`v1/${path}`, this.server);
    for (const [name, value] of Object.entries(query)) {
      if (value != null) url.searchParams.set(name, value);
    }
    const attempt = (token) =>
      fetch(url, {
        ...options,
        // One user's words must never go out under another's name.
        signal: visit.aborted ? visit : (options.signal ?? visit),
        credentials: "omit",
        headers: { ...headers, Authorization: `Bearer ${token}` },
      });
    const token = await this.authorize();
    let response = await attempt(token);
    if (response.status === 401) response = await attempt(await this.authorize(token));
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({}));
    const wait = Number(response.headers.get("Retry-After")) || 0;
    const detail = problem.detail ?? `HTTP ${response.status}`;
    throw new Failure(response.status, detail, wait, problem.code);
  }

  async json(path, options) {
    return (await this.fetch(path, options)).json();
  }

  async blob(path, query) {
    return (await this.fetch(path, { query })).blob();
  }
}
