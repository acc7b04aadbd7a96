// The cards in the hand: buttons that overlap, in as many rows as makes them largest.

import { $, make, onTap, picture, write } from "./dom.js";

const RANKS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };
const TALL = 1.4; // A card's height, in card widths.
const ACROSS = 0.44; // How much of a card's width must show for its index to be read,
const DOWN = 0.72; // and of its height.
const THUMB = 44; // Pixels.
const WIDEST = 150;
const ANOTHER_ROW = 1.25; // How much larger it must make the cards.

const fetched = new Map();
let held = new Map();
let deck = "";

export const code = ([rank, suit]) => (rank > 10 ? "JQKA"[rank - 11] : rank) + suit;
export const name = ([rank, suit]) => `${RANKS[rank - 2]} of ${SUITS[suit]}`;
export const same = (one, other) => code(one) === code(other);
export const face = (card, alt = name(card)) => picture(`${deck}/${code(card)}`, alt, "face");

// The whole deck at once, so that a card is there when it is dealt.
export function useDeck(folder) {
  deck = folder;
  if (fetched.has(deck)) return;
  const all = Object.keys(SUITS).flatMap((suit) => RANKS.map((_, low) => [low + 2, suit]));
  fetched.set(deck, all.map((card) => face(card)));
}

export function showHand(cards, { marks, lit, tap, choice, lifts }) {
  const next = new Map();
  for (const card of cards) {
    let key = `${deck}/${code(card)}`;
    while (next.has(key)) key += "+"; // Two packs hold each card twice.
    const element = held.get(key) ?? cardButton(card);
    const mark = marks.find(([marked]) => same(marked, card))?.[1] ?? "";
    const among = (some) => (some ?? []).some((each) => same(each, card));
    const [glows, picked, barred] = [lit, choice?.lifted, choice?.dimmed].map(among);
    const [, badge, about] = element.children;
    write(badge, mark);
    write(about, [glows && "Glowing", barred && choice.why_not, mark].filter(Boolean).join(". "));
    element.classList.toggle("lit", glows);
    element.classList.toggle("picked", picked);
    element.classList.toggle("barred", barred);
    element.lifts = lifts(card);
    if (element.lifts) element.setAttribute("aria-pressed", picked);
    else element.removeAttribute("aria-pressed");
    element.tap = () => tap(card, element);
    next.set(key, element);
  }
  const focused = [...held.values()].indexOf(document.activeElement);
  for (const [key, element] of held) if (!next.has(key)) element.remove();
  const elements = [...next.values()];
  elements.forEach((element, index) => {
    const there = $("hand").children[index];
    if (there !== element) $("hand").insertBefore(element, there ?? null);
  });
  if (focused >= 0 && !elements.includes(document.activeElement)) {
    elements[Math.min(focused, elements.length - 1)]?.focus({ preventScroll: true });
  }
  $("hand").classList.toggle("glowing", elements.some((each) => each.matches(".lit")));
  held = next;
  layOut();
}

let made = 0;

function cardButton(card) {
  const about = Object.assign(make("span", ""), { id: `about-${made++}`, hidden: true });
  const element = make("button", "card", face(card, ""), make("span", "mark"), about);
  element.setAttribute("aria-label", name(card));
  element.setAttribute("aria-describedby", about.id);
  return onTap(element, () => element.tap(), () => element.lifts);
}

function arrangement(count, rows, width, height) {
  const each = Math.ceil(count / rows);
  const byWidth = Math.min(width / (1 + ACROSS * (each - 1)), width - THUMB * (each - 1));
  const byHeight = height / TALL / (1 + DOWN * (rows - 1));
  return { rows, each, wide: Math.min(WIDEST, byWidth, byHeight) };
}

function layOut() {
  const { clientWidth: width, clientHeight: height } = $("hand");
  const cards = [...held.values()];
  if (!cards.length || !width) return;
  const { rows, each, wide } = [1, 2, 3, 4]
    .map((rows) => arrangement(cards.length, rows, width, height))
    .reduce((best, next) => (next.wide > best.wide * ANOTHER_ROW || best.wide < 0 ? next : best));
  const across = Math.min(wide + 6, (width - wide) / Math.max(1, each - 1));
  const down = Math.min(wide * TALL + 6, (height - wide * TALL) / Math.max(1, rows - 1));
  $("hand").style.setProperty("--wide", `${wide}px`);
  $("hand").style.setProperty("--shown", `${Math.min(wide, each > 1 ? across : wide)}px`);
  cards.forEach((card, index) => {
    const row = Math.floor(index / each);
    const beside = Math.min(each, cards.length - row * each);
    card.style.setProperty("--seen", `${Math.min(wide * TALL, row < rows - 1 ? down : Infinity)}px`);
    card.style.left = `${(width - wide - across * (beside - 1)) / 2 + across * (index % each)}px`;
    card.style.top = `${height - wide * TALL - down * (rows - 1 - row)}px`;
  });
}

new ResizeObserver(layOut).observe($("hand"));
