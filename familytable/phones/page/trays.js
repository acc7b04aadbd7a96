// A board's trays, each with its label and its coins.

import { figure, make, picture } from "./dom.js";

/** @param {T.TrayView[]} trays */
export const board = (trays) => make("ul", "trays", ...trays.map(tray));

/**
 * Cards of several suits each have their own sign.
 * @param {T.Label} label
 */
function written({ words, suit, cards }) {
  const sign = (/** @type {string} */ suit) => picture(`suits/${suit}`);
  if (suit) return [make("bdi", "", words), sign(suit)];
  const each = [...cards.matchAll(/(\w+)([CDHS])\b/g)];
  if (!each.length) return [make("bdi", "", words)];
  return each.map(([, rank, suit]) => make("span", "", rank, sign(suit)));
}

/** @param {T.TrayView} tray */
function tray({ label, coins, name }) {
  const seen = make("span", "tray", make("span", "label", ...written(label)), figure(coins));
  seen.setAttribute("aria-hidden", "true");
  return make("li", "", seen, make("span", "unseen", name));
}
