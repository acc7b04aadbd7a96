// The center of the felt, and the facts under it. A choice or a result comes before the play.

import { back, deck, SUITS } from "./cards.js";
import { $, avatar, fill, group, make, sign } from "./dom.js";
import { receipt, scoreSheet } from "./ending.js";
import { followPad, keypad } from "./pad.js";
import { commandButton } from "./taps.js";
import * as zones from "./zones.js";

/**
 * A game's own center is a module in `games/` that has these, as `zones.js` does.
 * @typedef {object} Layout
 * @property {(view: T.TableView) => import("./dom.js").Part[]} draw
 * @property {(page: T.Seated) => string[]} [facts]
 */

/** @type {Map<string, Layout | null>} */
const layouts = new Map();
let attempts = 0;

/**
 * @param {T.Seated} page
 * @param {() => void} again Called when a game's own layout has arrived.
 */
export function showCenter(page, again) {
  const { view, notes } = page;
  const layout = view.layout ? ownLayout(view.layout, again) : /** @type {Layout} */ (zones);
  const { tiles, ending, center, piles, trays, seats, pointed } = view;
  const own = ending?.receipts.find(({ seat }) => seat === view.you);
  const stage = tiles.length ? "tiles" : ending?.scores.length ? "scores" : own ? "receipt" : "";
  const { pad } = view;
  $("table").dataset.stage = pad ? "scoring" : stage;
  $("table").classList.toggle("writing", Boolean(pad) && !view.sheet?.bank);
  $("table").classList.toggle("refused", Boolean(pad?.problem));
  followPad(view);
  const lying = stage === "tiles" || [ending, center, piles, trays, seats, view.zones, pointed];
  fill($("middle"), [tiles, pad, lying, deck, Boolean(layout)], () => {
    if (pad) return keypad(pad, seats);
    if (tiles.length) {
      return [group("Your choices", make("div", "tiles", ...tiles.map(tile, view)))];
    }
    if (ending?.scores.length) return [scoreSheet(ending.scores, seats)];
    return own ? [receipt(own)] : layout?.draw(view) ?? [];
  });
  showFacts(view, [...(layout?.facts?.(page) ?? []), ...notes.facts]);
}

/**
 * @param {T.TableView} view
 * @param {string[]} facts
 */
function showFacts({ center, ending }, facts) {
  const { suit = "", suit_as = "" } = center.type === "Middle" && !ending ? center : {};
  fill($("facts"), [suit, suit_as, facts], () => [
    (suit || suit_as) && make("li", "ruling", suit && sign(suit, `${SUITS[suit]}:`), suit_as),
    ...facts.map((fact) => make("li", "", fact)),
  ]);
}

/**
 * A choice that needs no reading: a person, a suit, or the back of a card.
 * @this {T.TableView}
 * @param {T.Offer} offer
 */
function tile({ words, command, seat, suit }) {
  const who = this.seats.find((each) => each.seat === seat);
  const element = who
    ? commandButton("tile person", command, avatar(who), make("bdi", "", who.name))
    : commandButton(suit ? "tile" : "tile unseen-card", command, suit ? sign(suit) : back());
  element.setAttribute("aria-label", words);
  return element;
}

/**
 * @param {string} game
 * @param {() => void} again
 */
function ownLayout(game, again) {
  if (!layouts.has(game)) {
    layouts.set(game, null);
    // A browser remembers an address that has failed.
    import(`./games/${game}.js${attempts ? `?${attempts}` : ""}`).then(
      (layout) => layouts.set(game, layout) && again(),
      () => layouts.delete(game) && attempts++,
    );
  }
  return layouts.get(game);
}
