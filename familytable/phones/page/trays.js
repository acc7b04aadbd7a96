// The trays, each with its label and its coins.

import { $, fill, make, picture } from "./dom.js";

export const boardOf = ({ trays }) => trays.map(({ label, coins, name }) => ({ label, coins, name }));

export function showTrays(view) {
  const board = boardOf(view);
  fill($("trays"), board, () => board.map(tray));
}

// Cards of several suits each have their own sign.
function written({ words, suit, cards }) {
  const sign = (suit) => picture(`suits/${suit}`);
  if (suit) return [make("bdi", "", words), sign(suit)];
  const each = [...cards.matchAll(/(\w+)([CDHS])\b/g)];
  if (!each.length) return [make("bdi", "", words)];
  return each.map(([, rank, suit]) => make("span", "", rank, sign(suit)));
}

export function tray({ label, coins, name }) {
  const seen = make("span", "tray", make("span", "label", ...written(label)), `${coins}`);
  seen.setAttribute("aria-hidden", "true");
  return make("li", "", seen, make("span", "unseen", name));
}
