// What everyone can see: the other players, and the middle of the table.

import { $, avatar, fill, group, make, signed } from "./dom.js";
import * as zones from "./zones.js";

export function showOthers(view, you) {
  const at = view.seats.findIndex(({ seat }) => seat === you);
  const others = [...view.seats.slice(at + 1), ...view.seats.slice(0, at)].filter((s) => !s.away);
  const facts = others.map((s) => ({ name: s.name, color: s.color, picture: s.picture, active: s.active, tag: news(s, view) }));
  $("others").classList.toggle("many", others.length > 4);
  fill($("others"), facts, () => facts.map(player));
}

// There is room for one thing under a name: its score, its cards' count, its latest tag, or its coins.
function news({ seat, tags, cards, holds, score }, view) {
  if (score) return { words: score, tone: "" };
  const notes = view.zones.filter((zone) => zone.seat === seat && zone.note).map(({ note }) => note);
  if (notes.length && !view.ending) return { ...notes[0], words: `Has ${notes.map(({ words }) => words).join(", ")}` };
  const last = tags.at(-1);
  const counting = cards.some(([rank]) => !rank);
  return last && (last.tone !== "plain" || counting) ? last : { words: holds, tone: "" };
}

function player({ tag, ...seat }) {
  const words = make("span", "who", make("bdi", "", seat.name), make("small", tag.tone, tag.words));
  return make("li", seat.active ? "active" : "", avatar(seat), words);
}

const layouts = new Map(); // Of the games that have their own, once they have arrived.
let attempts = 0;

// `again` is called when a game's own layout has arrived.
export function showCenter(view, you, deck, again) {
  const receipt = view.ending?.receipts.find(({ seat }) => seat === you);
  const layout = view.layout ? ownLayout(view.layout, again) : zones;
  const facts = layout?.facts(view, you);
  $("table").dataset.stage = layout?.stage(view) ?? "";
  fill($("center"), [facts, receipt, deck], () => {
    if (receipt) return [receiptOf(receipt)];
    return layout?.draw(facts) ?? [];
  });
}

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

function receiptOf({ lines, net }) {
  const items = lines.map(([what, count]) => make("li", "", `${what} `, make("b", "", signed(count))));
  const total = make("b", net < 0 ? "net loss" : "net gain", signed(net));
  return group("Your hand came to", make("div", "receipt", total, make("ul", "", ...items)));
}
