// The middle of Tripoley's table: the board until a card is played, then the run or the poker.

import { face, name } from "../cards.js";
import { group, make, picture } from "../dom.js";
import { boardOf, tray } from "../trays.js";

const RUN = 5; // As many of a run's cards as fit.

export const stage = ({ center, ending }) => (center.poker && !ending ? "showdown" : "");

export function facts(view) {
  const { center, seats } = view;
  const names = seats.map(({ seat, name }) => ({ seat, name }));
  return { center, names, board: center.cards.length ? [] : boardOf(view) };
}

export function draw({ center, names, board }) {
  if (center.poker) return showdown(center.poker, names);
  if (center.cards.length) return run(center);
  const trays = make("ul", board.length > 10 ? "trays many" : "trays", ...board.map(tray));
  return [trays, picture("cards/back", "", "face")];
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
