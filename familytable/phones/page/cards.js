// A card's name and its picture. A covered one has the rank 0.

import { make, picture } from "./dom.js";

const RANKS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
/** @type {Record<string, string>} */
export const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

const fetched = new Map();
export let deck = "";

/** @param {number} rank */
export const letter = (rank) => (rank > 10 ? "JQKA"[rank - 11] : `${rank}`);

/** @param {number} rank */
export const rankName = (rank) => RANKS[rank - 2];

/** @param {T.Card} card */
export const code = ([rank, suit]) => letter(rank) + suit;

/** @param {T.Card} card */
export const name = ([rank, suit]) => `${rankName(rank)} of ${SUITS[suit]}`;

/**
 * @param {T.Card} card
 * @param {T.Card[]} [cards]
 */
export const among = (card, cards = []) => cards.some((each) => code(each) === code(card));

export const back = () => picture("cards/back", "", "face");

/** @param {T.Card} card */
export const face = (card) =>
  card[0] ? picture(`${deck}/${code(card)}`, name(card), "face") : back();

/**
 * Side by side, each over the last. Those that are `lit` stand out.
 * @param {T.Card[]} cards
 * @param {T.Card[]} [lit]
 */
export function spread(cards, lit) {
  const faces = cards.map(face);
  faces.forEach((each, n) => each.classList.toggle("best", among(cards[n], lit)));
  return make("div", "spread", ...faces);
}

/**
 * Fetches the whole deck at once, so that a card is there when it is dealt.
 * @param {string} folder
 */
export function useDeck(folder) {
  deck = folder;
  if (fetched.has(deck)) return;
  const all = Object.keys(SUITS).flatMap((suit) => RANKS.map((_, low) => face([low + 2, suit])));
  fetched.set(deck, all);
}
