// The center of any game's table, drawn from its zones.

import { among, back, code, face, letter, rankName, spread } from "./cards.js";
import { avatar, group, make, picture, sign } from "./dom.js";
import { clockwise, ownSeat } from "./players.js";

/** @typedef {T.ZoneView & {cards: T.Card[]}} Zone */

const MOST_COINS = 18;
const ACE_TO_KING = [14, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/**
 * @param {T.TableView} view
 * @param {string | number} place
 */
export function cardsAt({ seats, piles }, place) {
  return seats.find(({ seat }) => seat === place)?.cards ?? piles[place] ?? [];
}

/**
 * The zone that a player holds: the one that they are asked about, or else their hand.
 * @param {T.TableView} view
 */
export function heldZone({ zones, pointed, you }) {
  const own = zones.filter(({ seat, shape }) => seat === you && ["fan", "row"].includes(shape));
  return own.find(({ place }) => place === pointed) ?? own.find(({ place }) => place === you);
}

/**
 * @param {T.TableView} view
 * @param {T.Shape[]} shapes
 * @returns {Zone[]}
 */
const zonesOf = (view, ...shapes) =>
  view.zones
    .filter(({ shape }) => shapes.includes(shape))
    .map((zone) => ({ ...zone, cards: cardsAt(view, zone.place) }));

/** @param {T.TableView} view */
export function draw(view) {
  if (view.center.type !== "Middle") return [];
  const { held_up, emblem, faces, rank, suit, banner: [head, under] } = view.center;
  const banner = head && make("p", "banner", make("b", "", head), make("span", "", under));
  // There is room for one picture, and the suit that a pile wants matters more than an emblem.
  const wanted = zonesOf(view, "pile").length > 0 && !view.ending && suit;
  const pictures = [
    emblem &&
    picture(wanted ? `suits/${suit}` : `emblems/${emblem}`, "", wanted ? "seal" : "emblem"),
    held_up.length > 0 && spread(held_up),
    ...faces.flatMap((seat) => view.seats.filter((each) => each.seat === seat)).map((who) =>
      avatar(who)
    ),
  ].filter(Boolean);
  if (rank) pictures.splice(1, 0, make("b", "asked-for", `${code([rank, ""])}?`));
  if (pictures.length) return [make("div", "side-by-side", ...pictures, banner), laidDown(view)];
  const held = heldZone(view)?.place;
  const beside = zonesOf(view, "row").filter((z) => z.seat === view.you && z.place !== held);
  const shared = zonesOf(view, "stack", "pile", "row", "slots").filter((z) => z.seat === null);
  const lots = [...shared, ...beside].map((zone) => lot(zone, beside.length > 0)).filter(Boolean);
  if (banner && !beside.length) lots.push(banner);
  const parts = [
    lots.length > 0 && make("div", "side-by-side", ...lots),
    (!lots.length || zonesOf(view, "trick").some(({ cards }) => cards.length)) && trick(view),
    runs(zonesOf(view, "run")),
    shownHands(view),
    laidDown(view),
  ].filter(Boolean);
  return parts.length ? parts : [make("div", "spare", gain(view) || pot(view) || back())];
}

/**
 * What a finished hand came to, in a game that has no receipts.
 * @param {T.TableView} view
 */
function gain(view) {
  const tag = view.ending && ownSeat(view).tags.find(({ tone }) => ["gain", "loss"].includes(tone));
  return tag && make("div", "receipt", make("b", `net ${tag.tone}`, tag.words));
}

/**
 * A heap of coins, whose worth is among the facts.
 * @param {T.TableView} view
 */
function pot({ trays: [tray], stakes: { coin = "chip" } }) {
  const length = Math.min(MOST_COINS, tray?.coins ?? 0);
  return length > 0 &&
    make("div", "pot", ...Array.from({ length }, () => picture(`coins/${coin}`)));
}

/**
 * Its note is left to the banner, where there is room for that.
 * @param {Zone} zone
 * @param {boolean} noted
 */
function lot({ shape, cards, title, note, lit }, noted) {
  if (shape === "slots") return cards.length ? face(cards[cards.length - 1]) : back();
  if (!cards.length) return null;
  const caption = shape === "stack"
    ? make("b", "stock", `${cards.length}`)
    : noted && note && make("small", note.tone, note.words);
  const shown = { stack: cards.slice(-1), pile: cards.slice(-3) }[/** @type {string} */ (shape)];
  return group(title, make("div", `lot ${shape}`, spread(shown ?? cards, lit), caption));
}

/** @param {T.TableView} view */
function trick(view) {
  const zones = zonesOf(view, "trick");
  const played = clockwise(view).flatMap(({ seat, name, active }) => {
    const own = zones.filter((each) => each.seat === seat);
    const zone = own.find(({ cards }) => cards.length) ?? own[0];
    if (!zone) return [];
    const [card] = zone.cards;
    const top = card ? face(card) : make("span", "face slot");
    top.classList.toggle("best", Boolean(card) && among(card, zone.lit));
    const look = `played${active ? " active" : ""}${zone.resting ? " resting" : ""}`;
    return [make("div", look, top, make("bdi", "", seat === view.you ? "You" : name))];
  });
  return played.length > 0 && group(zones[0].title, make("div", "trick", ...played));
}

/** @param {Zone[]} zones */
function runs(zones) {
  const rows = zones.map(({ cards, title, suit, wanted, lit, note }) => {
    const cells = ACE_TO_KING.map((rank) => {
      const laid = among([rank, suit], cards) &&
        `${suit} ${among([rank, suit], lit) ? "latest" : ""}`;
      return make(
        "span",
        `mini ${laid || (wanted.includes(rank) ? "wanted" : "gap")}`,
        letter(rank),
      );
    });
    return described(`${title}: ${note?.words ?? ""}`, make("div", "run", sign(suit), ...cells));
  });
  return rows.length > 0 && make("div", "runs", ...rows);
}

/**
 * A screen reader has these words in place of its parts.
 * @param {string} words
 * @param {HTMLElement} element
 */
function described(words, element) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", words);
  return element;
}

/**
 * Held hands that have been turned up, as at a showdown.
 * @param {T.TableView} view
 */
function shownHands(view) {
  const open = view.fanned && !view.open_hands ? clockwise(view).slice(0, -1) : [];
  const hands = open
    .filter(({ cards }) => cards.length && cards.every(([rank]) => rank))
    .map(({ name, cards, lit }) => make("div", "lot", spread(cards, lit), make("bdi", "", name)));
  return hands.length > 0 && make("div", "shown spare", ...hands);
}

/**
 * Everybody's pairs or books, as a little heap for each rank.
 * @param {T.TableView} view
 */
export function laidDown(view) {
  const zones = zonesOf(view, "sets");
  const owners = clockwise(view).flatMap((who) => {
    const cards = zones.find(({ seat }) => seat === who.seat)?.cards ?? [];
    const ranks = [...new Set(cards.map(([rank]) => rank))];
    const heaps = ranks.map((rank) => make("span", "mini heap", letter(rank)));
    const words = `${who.name}: ${ranks.map(rankName).join(", ")}`;
    return heaps.length ? [described(words, make("div", "sets", avatar(who), ...heaps))] : [];
  });
  return owners.length > 0 && group(zones[0].title, make("div", "laid spare", ...owners));
}
