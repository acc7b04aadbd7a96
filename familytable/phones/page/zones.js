// The middle of any game's table, drawn from its zones.

import { face, same } from "./cards.js";
import { avatar, group, make, picture, signed } from "./dom.js";

const back = () => picture("cards/back", "", "face");
const card = (shown) => (shown[0] ? face(shown) : back());

export function stage({ ending, center, fanned, zones }) {
  if (ending?.scores.length) return "scores";
  if (center.held_up.length) return "occasion";
  return fanned || zones.some(({ shape, seat }) => shape === "row" && seat === null) ? "zones" : "";
}

export function cardsAt({ seats, piles }, place) {
  return (typeof place === "number" ? seats.find(({ seat }) => seat === place).cards : piles[place]) ?? [];
}

// The zone that a player holds: the one that they are asked about, or else their hand.
export function heldZone({ zones, pointed }, you) {
  const own = zones.filter(({ seat }) => seat === you);
  return own.find(({ place }) => place === pointed) ?? own.find(({ place }) => place === you);
}

export function facts(view, you) {
  const at = view.seats.findIndex(({ seat }) => seat === you);
  const seats = [...view.seats.slice(at + 1), ...view.seats.slice(0, at + 1)].filter((s) => !s.away);
  const zones = view.zones.map((zone) => ({ ...zone, cards: cardsAt(view, zone.place) }));
  const held = heldZone(view, you)?.place;
  return {
    middle: view.center,
    scores: (view.ending?.scores ?? []).map((score) => ({ ...who(view, score.seat), ...score })),
    shared: zones.filter(({ seat }) => seat === null),
    beside: zones.filter((zone) => zone.seat === you && zone.shape === "row" && zone.place !== held),
    trick: seats.flatMap(({ seat, status, active }) => {
      const toward = zones.filter((zone) => zone.seat === seat && zone.shape === "trick");
      const { cards = [], lit = [] } = toward.find((zone) => zone.cards.length) ?? {};
      return toward.length ? [{ ...who(view, seat), status, active, cards, lit }] : [];
    }),
  };
}

function who({ seats }, number) {
  const { name, picture, color } = seats.find(({ seat }) => seat === number) ?? { name: "", picture: "" };
  return { name, picture, color };
}

export function draw({ middle, scores, shared, beside, trick }) {
  if (scores.length) return [scoreSheet(scores)];
  if (middle.held_up.length) return [row(middle.held_up), banner(middle.banner)];
  const rows = [...shared, ...beside]
    .filter(({ cards, shape }) => cards.length || shape === "slots")
    .map((each) => zone(each, beside.length > 0));
  const shown = trick.length ? [make("div", "trick", ...trick.map(played))] : [];
  if (!shown.length && !rows.length) rows.push(back());
  if (middle.banner[0] && !beside.length) rows.push(banner(middle.banner));
  if (!middle.facts.length) return [...shown, ...rows];
  return [make("div", "play", ...shown, ...rows, make("p", "facts", middle.facts.join(" · ")))];
}

const row = (cards) => {
  const element = make("div", "row", ...cards.map(card));
  element.style.setProperty("--cards", cards.length);
  return element;
};

// Its note is left to the banner, where there is room for that.
function zone({ shape, cards, title, note }, noted) {
  if (shape === "slots") return cards.length ? card(cards.at(-1)) : back();
  if (shape === "stack") return back();
  const counted = noted && note ? [make("small", note.tone, note.words)] : [];
  return group(title, make("div", "lot", row(cards), ...counted));
}

const banner = ([head, under]) => make("p", "banner", make("b", "", head), make("span", "", under));

function played({ name, status, active, cards, lit }) {
  const top = cards.length ? card(cards[0]) : make("span", "face slot");
  top.classList.toggle("best", lit.some((each) => same(each, cards[0] ?? [])));
  const words = [make("bdi", "", name), make("small", status?.tone ?? "", status?.words ?? "")];
  return make("div", active ? "played active" : "played", top, ...words);
}

function scoreSheet(scores) {
  const line = (score) =>
    make(
      "li",
      score.total === scores[0].total ? "best" : "",
      avatar(score),
      make("bdi", "", score.name),
      make("span", "", signed(score.hand)),
      make("b", "", `${score.total}`.replace("-", "−")),
    );
  return group("The score", make("ul", "sheet", ...scores.map(line)));
}
