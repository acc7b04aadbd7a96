// The other players, clockwise: who they are, what they have said, and what they have left.

import { $, avatar, figure, fill, make } from "./dom.js";

/** @param {T.TableView} view */
export const ownSeat = (
  { seats, you },
) => /** @type {T.SeatView} */ (seats.find(({ seat }) => seat === you));

/**
 * From this phone's left, and so its owner last.
 * @param {T.TableView} view
 */
export function clockwise({ seats, you }) {
  const at = seats.findIndex(({ seat }) => seat === you) + 1;
  return [...seats.slice(at), ...seats.slice(0, at)];
}

/** @param {T.Seated} page */
export function players({ view, notes }) {
  return clockwise(view).map(({ seat, name, color, picture, active, points, score, holds }) => {
    const noted = /** @type {T.Player} */ (notes.players.find((each) => each.seat === seat));
    return { ...noted, name, color, picture, active, points, score, holds };
  });
}

/** @param {T.Seated} page */
export function showOthers(page) {
  const others = players(page).slice(0, -1);
  const across = others.length > 6 || others.length === 4 ? 4 : Math.min(3, others.length);
  $("others").style.setProperty("--across", `${across}`);
  $("others").classList.toggle("many", others.length > 2);
  $("others").classList.toggle("crowded", across === 4);
  fill($("others"), others, () => others.map(chip));
}

/** @param {ReturnType<typeof players>[number]} player */
function chip(player) {
  const { name, news, cards, dealer, partner, active, points, score, holds } = player;
  const scored = points !== null && (points !== 0 || cards === null);
  const brief = points !== null && cards === null &&
    `${figure(points)} pt${points === 1 ? "" : "s"} · `;
  const line = news
    ? [partner ? "Partner · " : brief, make("span", news.tone, news.words)]
    : [partner ? "Your partner" : scored ? score : holds];
  return make(
    "li",
    active ? "active" : "",
    avatar(player, make("span", dealer ? "avatar dealer" : "avatar")),
    make("bdi", "", name),
    cards !== null && make("span", "left", `${cards}`, make("span", "unseen", " cards")),
    make("small", "", ...line),
  );
}
