// Small tools for the page. Words only ever go in as text.

/** @typedef {Node | string | false | null | undefined} Part Whatever is empty is left out. */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Part[]} parts */
const present = (parts) => /** @type {(Node | string)[]} */ (parts.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} tag
 * @param {string} className
 * @param {Part[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...present(children));
  return element;
}

/** @param {string} file */
export function picture(file, alt = "", className = "") {
  return Object.assign(make("img", className), { src: `/art/${file}.svg`, alt, draggable: false });
}

/** @param {string} suit */
export const sign = (suit, alt = "") => picture(`suits/${suit}`, alt, "suit");

/**
 * A screen reader starts again whenever text is set, even to the same words.
 * @param {Element} element
 * @param {string} words
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds `element` only when `facts` have changed, so that the focus stays where it is.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Part[]} children
 */
export function fill(element, facts, children) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...present(children()));
}

/** @param {{picture: string, color: string}} who */
export function avatar({ picture, color }, element = make("span", "avatar")) {
  element.setAttribute("aria-hidden", "true");
  const address = picture.startsWith("/") ? picture : `/art/animals/${picture}.svg`;
  element.style.borderColor = color;
  element.style.backgroundImage = picture && `url(${address})`;
  return element;
}

/** @param {HTMLElement} element */
export function shake(element) {
  element.classList.remove("shake");
  element.getBoundingClientRect(); // So that it starts again.
  element.classList.add("shake");
}

/** @param {string} words */
export const announce = (words) => write($("news"), words);

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en-US").replace("-", "−");

/** @param {number} count */
export const signed = (count) => (count > 0 ? "+" : "") + figure(count);

/** @param {number} cents */
export const money = (cents) =>
  (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });

/**
 * @param {string} label
 * @param {HTMLElement} element
 */
export function group(label, element) {
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}
