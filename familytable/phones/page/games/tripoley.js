// The center of Tripoley's table: the board until a card is played, then the run or the poker.

import { name, spread } from "../cards.js";
import { figure, group, make, money } from "../dom.js";
import { board } from "../trays.js";

const RUN = 4; // As many of a run's cards as fit.

/** @param {T.TableView} view */
export function draw({ center, seats, trays }) {
  if (center.type !== "Run") return [];
  const { poker, cards, stop } = center;
  if (poker) {
    const [best] = poker.hands;
    const holder = seats.find(({ seat }) => seat === best.seat)?.name ?? "";
    return [captioned(group("The best hand", spread(best.cards)), [holder, best.name])];
  }
  if (!cards.length) return [make("div", "spare", board(trays))];
  const run = group("The run", spread(cards.slice(-RUN).map(([, card]) => card)));
  return [captioned(run, stop && [name(stop.card), stop.words])];
}

/**
 * @param {HTMLElement} cards
 * @param {string[] | null} words
 */
function captioned(cards, words) {
  const caption = words && make("p", "banner small", make("b", "", words[0]), ` ${words[1]}`);
  return make("div", "side-by-side", cards, caption);
}

/** @param {T.Seated} page */
export function facts({ view: { center, seats, trays, you }, notes: { cents } }) {
  if (center.type !== "Run") return [];
  const [bidder, bid = 0] = center.high_bid ?? [];
  const holder = bidder === you ? "yours" : seats.find(({ seat }) => seat === bidder)?.name;
  const price = cents ? ` (${money(bid * cents)})` : "";
  const pot = trays.filter(({ key }) => key === center.pot).map((tray) => tray.name);
  return holder ? [`High bid: ${figure(bid)}${price}, \u2068${holder}\u2069`] : pot;
}
