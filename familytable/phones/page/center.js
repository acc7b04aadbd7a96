// What everyone can see: the other players, the middle of the table, and the trays.

import { face, name } from "./cards.js";
import { $, avatar, fill, make, picture } from "./dom.js";

const RUN = 5; // As many of a run's cards as fit.
const signed = (count) => (count > 0 ? `+${count}` : `${count}`.replace("-", "−"));

export function showOthers(view, you) {
  const at = view.seats.findIndex(({ seat }) => seat === you);
  const others = [...view.seats.slice(at + 1), ...view.seats.slice(0, at)].filter((s) => !s.away);
  const facts = others.map((s) => ({ name: s.name, color: s.color, picture: s.picture, active: s.active, tag: news(s) }));
  $("others").classList.toggle("many", others.length > 4);
  fill($("others"), facts, () => facts.map(player));
}

// There is room for one thing under a name: its latest tag, or with nothing to tell, its coins.
function news({ tags, cards, holds }) {
  const last = tags.at(-1);
  const counting = cards.some(([rank]) => !rank);
  return last && (last.tone !== "plain" || counting) ? last : { words: holds, tone: "" };
}

function player({ tag, ...seat }) {
  const words = make("span", "who", make("bdi", "", seat.name), make("small", tag.tone, tag.words));
  return make("li", seat.active ? "active" : "", avatar(seat), words);
}

export function showCenter(view, you, deck) {
  const receipt = view.ending?.receipts.find(({ seat }) => seat === you);
  const { center, piles } = view;
  const board = center.type === "Round" || center.cards?.length ? [] : boardOf(view);
  fill($("center"), [center, piles, receipt, deck, board], () => {
    if (receipt) return [receiptOf(receipt)];
    if (center.poker) return showdown(center.poker, view.seats);
    if (center.type === "Round") return round(center, piles);
    if (center.cards?.length) return run(center);
    const trays = make("ul", board.length > 10 ? "trays many" : "trays", ...board.map(tray));
    return [trays, picture("cards/back", "", "face")];
  });
}

function run({ cards, stop }) {
  const played = cards.slice(-RUN).map(([, card]) => face(card));
  const shown = [group("The run", make("div", "run", ...played))];
  if (stop) shown.push(make("p", "stop", make("b", "", name(stop.card)), ` ${stop.words}`));
  return shown;
}

function showdown({ hands: [best] }, seats) {
  const five = make("div", "run five", ...best.cards.map((card) => face(card)));
  const holder = make("b", "", seats.find(({ seat }) => seat === best.seat).name);
  return [group("The best hand", five), make("p", "stop", holder, ` ${best.name}`)];
}

function round({ pile, banner }, piles) {
  const turned = piles[pile]?.at(-1);
  const card = turned ? face(turned) : picture("cards/back", "", "face");
  const words = make("p", "banner", make("b", "", banner[0]), make("span", "", banner[1]));
  return banner[0] ? [card, words] : [card];
}

function receiptOf({ lines, net }) {
  const items = lines.map(([what, count]) => make("li", "", `${what} `, make("b", "", signed(count))));
  const total = make("b", net < 0 ? "net loss" : "net gain", signed(net));
  return group("Your hand came to", make("div", "receipt", total, make("ul", "", ...items)));
}

function group(label, element) {
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}

const boardOf = ({ trays }) => trays.map(({ label, coins, name }) => ({ label, coins, name }));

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

function tray({ label, coins, name }) {
  const seen = make("span", "tray", make("span", "label", ...written(label)), `${coins}`);
  seen.setAttribute("aria-hidden", "true");
  return make("li", "", seen, make("span", "unseen", name));
}
