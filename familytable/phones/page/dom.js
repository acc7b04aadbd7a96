// Small tools for the page. Words only ever go in as text.

const DOUBLE_TAP = 400; // Milliseconds.
let lastTap = -Infinity;
let lastTapped = null;

export const $ = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function picture(file, alt = "", className = "") {
  return Object.assign(make("img", className), { src: `/art/${file}.svg`, alt, draggable: false });
}

// A screen reader starts again whenever text is set, even to the same words.
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

// Rebuilds `element` only when `facts` have changed, so that the focus stays where it is.
export function fill(element, facts, children) {
  const key = JSON.stringify(facts);
  if (element.drawn === key) return;
  element.drawn = key;
  element.replaceChildren(...children());
}

// The second tap of a double tap would land on whatever has taken the first one's place.
// One that is `harmless` can be as quick as it likes, unless it repeats the last.
export function onTap(element, action, harmless = () => false) {
  element.addEventListener("click", (event) => {
    if (event.timeStamp - lastTap < DOUBLE_TAP && !(harmless() && element !== lastTapped)) return;
    [lastTap, lastTapped] = [event.timeStamp, element];
    action();
  });
  return element;
}

export function button(className, action, ...children) {
  return onTap(make("button", className, ...children), action);
}

export function avatar({ picture, color }, element = make("span", "avatar")) {
  element.setAttribute("aria-hidden", "true");
  const address = picture.startsWith("/") ? picture : `/art/animals/${picture}.svg`;
  element.style.borderColor = color;
  element.style.backgroundImage = picture && `url(${address})`;
  return element;
}

export function shake(element) {
  element.classList.remove("shake");
  element.getBoundingClientRect(); // So that it starts again.
  element.classList.add("shake");
}

export const announce = (words) => write($("news"), words);

export const signed = (count) => (count > 0 ? `+${count}` : `${count}`.replace("-", "−"));

export function group(label, element) {
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}
