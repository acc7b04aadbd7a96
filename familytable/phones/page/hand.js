// The cards in the hand: buttons that overlap, in as many rows as suits a thumb.

import { among, code, deck, face, name } from "./cards.js";
import { $, make, write } from "./dom.js";

const TALL = 1.4; // A card's height, in card widths.
const ACROSS = 0.44; // How much of a card's width must show for its index to be read,
const DOWN = 0.68; // and of its height.
const MARK = 20; // Pixels, as are those below.
const THUMB = 44;
const KEY = 31; // As narrow as a key of the phone's own keyboard, and no narrower.
const [NARROWEST, WIDEST] = [48, 128];

/**
 * @typedef {object} Held
 * @property {T.Card[]} cards
 * @property {[T.Card, string][]} marks
 * @property {T.Card[]} lit
 * @property {T.Card[]} five The poker hand.
 * @property {T.Card[]} pointed For a child.
 * @property {T.Choice | null} choice
 * @property {(card: T.Card) => boolean} lifts
 * @property {(card: T.Card, element: HTMLElement) => void} tap
 */

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {Held | null} */
let held = null;
let made = 0;

/** @param {Held | null} now */
export function showHand(now) {
  held = now;
  /** @type {typeof elements} */
  const next = new Map();
  for (const card of now?.cards ?? []) {
    let key = `${deck}/${code(card)}`;
    while (next.has(key)) key += "+"; // Two packs hold each card twice.
    const element = elements.get(key) ?? cardButton(card);
    if (now) dress(element, card, now);
    next.set(key, element);
  }
  const focused = [...elements.values()].findIndex((each) => each === document.activeElement);
  for (const [key, element] of elements) if (!next.has(key)) element.remove();
  const shown = [...next.values()];
  shown.forEach((element, index) => {
    const there = $("hand").children[index];
    if (there !== element) $("hand").insertBefore(element, there ?? null);
  });
  if (focused >= 0 && !shown.some((each) => each === document.activeElement)) {
    shown[Math.min(focused, shown.length - 1)]?.focus({ preventScroll: true });
  }
  $("hand").classList.toggle("full", next.size > 9);
  elements = next;
}

/** @param {T.Card} card */
function cardButton(card) {
  const about = Object.assign(make("span", ""), { id: `about-${made++}`, hidden: true });
  const shown = Object.assign(face(card), { alt: "" });
  const element = make("button", "card", shown, make("span", "mark"), about);
  element.setAttribute("aria-label", name(card));
  element.setAttribute("aria-describedby", about.id);
  element.addEventListener("click", () => held?.tap(card, element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {T.Card} card
 * @param {Held} held
 */
function dress(element, card, { marks, lit, five, choice, lifts, pointed }) {
  const mark = marks.find(([marked]) => among(card, [marked]))?.[1] ?? "";
  const looks = {
    lit: among(card, lit),
    picked: among(card, choice?.lifted),
    barred: among(card, choice?.dimmed),
    five: among(card, five),
    pointed: among(card, pointed),
  };
  for (const [look, on] of Object.entries(looks)) element.classList.toggle(look, on);
  const [, badge, about] = element.children;
  const said = [
    looks.lit && "Glowing",
    looks.barred && choice?.why_not,
    looks.five && "In your poker hand",
    mark,
  ];
  write(badge, mark);
  write(about, said.filter(Boolean).join(". "));
  if (lifts(card)) element.setAttribute("aria-pressed", `${looks.picked}`);
  else element.removeAttribute("aria-pressed");
}

/** The least height in which every card can be read and touched. */
export function leastHeight() {
  const each = Math.floor(($("hand").clientWidth - NARROWEST) / KEY) + 1;
  const rows = Math.ceil(elements.size / Math.max(1, each));
  return rows && NARROWEST * TALL * (1 + DOWN * (rows - 1)) + (rows > 1 ? 1 : 10);
}

/**
 * @param {number} rows
 * @param {number} width
 * @param {number} height
 */
function arrangement(rows, width, height) {
  const each = Math.ceil(elements.size / rows);
  const byHeight = (/** @type {number} */ room) => room / TALL / (1 + DOWN * (rows - 1));
  const marked = byHeight(height - (held?.marks.length ? MARK * (rows - 1) : 0));
  const wide = Math.min(
    WIDEST,
    width / (1 + ACROSS * (each - 1)),
    Math.max(NARROWEST, width - THUMB * (each - 1)),
    Math.max(marked, Math.min(NARROWEST, byHeight(height))),
  );
  const across = Math.min(wide + 6, (width - wide) / Math.max(1, each - 1));
  const down = Math.min(wide * TALL + 6, (height - wide * TALL) / Math.max(1, rows - 1));
  // What can be touched comes first, then what can be read. Each row more has to earn its place.
  const touch = Math.min(across / KEY, wide / NARROWEST, 1);
  const worth = Math.floor(touch * 50) * 1000 + Math.min(across, THUMB) * 3 + wide - rows * 8;
  return { rows, each, wide, across, down, worth };
}

/** Returns the height that the cards take. */
export function layOut() {
  const { clientWidth: width, clientHeight: height, style } = $("hand");
  const cards = [...elements.values()];
  if (!cards.length || !width) return 0;
  const { rows, each, wide, across, down } = [1, 2, 3, 4, 5, 6]
    .map((rows) => arrangement(rows, width, height))
    .reduce((best, next) => (next.worth > best.worth ? next : best));
  style.setProperty("--wide", `${wide}px`);
  style.setProperty("--shown", `${Math.min(wide, across)}px`);
  cards.forEach((card, index) => {
    const row = Math.floor(index / each);
    const beside = Math.min(each, cards.length - row * each);
    const seen = Math.min(wide * TALL, row < rows - 1 ? down : Infinity);
    card.style.setProperty("--seen", `${seen}px`);
    card.style.left = `${(width - wide - across * (beside - 1)) / 2 + across * (index % each)}px`;
    card.style.top = `${height - wide * TALL - down * (rows - 1 - row)}px`;
  });
  return wide * TALL + down * (rows - 1);
}
