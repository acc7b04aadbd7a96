// The way to the laptop: a held request for each view, and a POST for each move.
// It uses nothing that a browser keeps for secure pages, and no cookie.

const HELD = 20000; // The server answers within 15 seconds, so after this the line is dead.
const PROMPT = 5000;
const TRIES = 4;

let code = "";
let secret = "";
let have = "";
let interrupt = () => {};

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

// A scanner's own browser, or a private window, may have no storage. The fragment is enough.
function stored(value) {
  try {
    if (value !== undefined) localStorage.setItem(`seat-${code}`, value);
    return localStorage.getItem(`seat-${code}`) || "";
  } catch {
    return "";
  }
}

function readAddress() {
  const [first, second = ""] = location.hash.slice(1).replace(/[^\w.-]/g, "").split(".");
  code = first.toLowerCase();
  keep(second || stored());
}

function keep(given) {
  secret = given;
  if (secret) stored(secret);
  history.replaceState(null, "", secret ? `#${code}.${secret}` : `#${code}`);
}

// This secret opens nothing now. Another tab may have been given one that does.
function drop() {
  if (stored() === secret) stored("");
  keep(stored());
}

async function call(path, patience, options, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const headers = { "X-Code": code, "X-Secret": secret, ...options.headers };
    const response = await fetch(path, { ...options, headers, cache: "no-store", signal: stop.signal });
    if (response.status === 403) return { body: { type: "Uninvited" }, tag: "" };
    if (!response.ok) throw new Error(response.statusText);
    return { body: await response.json(), tag: response.headers.get("X-Have") };
  } finally {
    clearTimeout(timer);
  }
}

function askAgain() {
  have = "";
  interrupt();
}

// Calls `show` with every page, and `miss` with each failure in a row. It never gives up.
export async function follow(show, miss) {
  readAddress();
  addEventListener("hashchange", () => {
    readAddress();
    askAgain();
  });
  addEventListener("pageshow", askAgain);
  addEventListener("online", askAgain);
  document.addEventListener("visibilitychange", () => document.hidden || askAgain());
  for (let misses = 0; ; ) {
    const stop = new AbortController();
    let interrupted = false;
    const woken = new Promise((wake) => {
      interrupt = () => {
        interrupted = true;
        stop.abort();
        wake();
      };
    });
    const asked = call("/view", have ? HELD : PROMPT, { headers: { "X-Have": have } }, stop);
    const answer = await asked.catch(() => null);
    if (interrupted) continue;
    have = answer ? answer.tag : "";
    if (!answer) {
      miss(++misses);
      await Promise.race([woken, pause(Math.min(2000, 250 * misses))]);
      continue;
    }
    misses = 0;
    const unseated = answer.body.type === "Lobby" && secret !== "";
    if (unseated) drop();
    // Outside the loop, so that a fault in drawing one view does not stop the next.
    queueMicrotask(() => show(answer.body, unseated));
    if (!have) await Promise.race([woken, pause(3000)]);
  }
}

// Any request can be repeated: a move names its step, and a seat is taken with a ticket.
async function ask(request) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  for (let tries = 1; tries <= TRIES; tries++) {
    const answer = await call("/ask", PROMPT, options).catch(() => null);
    if (answer) return answer.body;
    askAgain();
    await pause(300 * tries);
  }
  return { done: false };
}

export const send = (step, command) => ask({ type: "Send", step, command });
export const leave = () => ask({ type: "Leave" });

export async function take({ seat, name }) {
  if (stored() && stored() !== secret) {
    keep(stored()); // Another tab has sat down since, and a phone has one seat.
    return askAgain();
  }
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const ticket = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const answer = await ask({ type: "Take", seat, name, ticket });
  if (answer.secret) keep(answer.secret);
  askAgain();
}
