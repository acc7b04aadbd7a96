// What this phone knows of the table: the code, its own secret, and what its other tabs know.
// An address gets passed on, so the secret is in it only where a browser has no storage.

export let code = "";
export let secret = "";
const tab = token();

export function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} what
 * @param {string} [value]
 */
export function shared(what, value) {
  try {
    if (value !== undefined) localStorage.setItem(`${what}-${code}`, value);
    return localStorage.getItem(`${what}-${code}`) ?? "";
  } catch {
    return "";
  }
}

export function readAddress() {
  const [first, second = ""] = location.hash.slice(1).replace(/[^\w.-]/g, "").split(".");
  code = first.toLowerCase();
  keep(second || history.state || shared("seat"));
}

/** @param {string} given */
export function keep(given) {
  secret = given;
  const unstored = secret && shared("seat", secret) !== secret;
  history.replaceState(secret, "", unstored ? `#${code}.${secret}` : `#${code}`);
  if (!document.hidden) comeForward();
}

/** This secret opens nothing now. Another tab may have been given one that does. */
export function drop() {
  if (shared("seat") === secret) shared("seat", "");
  keep(shared("seat"));
}

export const comeForward = () => shared("front", `${tab} ${secret}`);

/** Another tab with the same seat has been opened or touched since this one. */
export function isBehind() {
  const [front, its] = shared("front").split(" ");
  return its === secret && front !== tab;
}
