// What a hand came to: its owner's receipt, or everybody's score.

import { avatar, figure, group, make, signed } from "./dom.js";

/** @param {T.Receipt} receipt */
export function receipt({ lines, net }) {
  const items = lines.map(([what, count]) =>
    make("li", "", make("span", "", what), " ", make("b", "", signed(count)))
  );
  const total = make("b", net < 0 ? "net loss" : "net gain", signed(net));
  return group("Your hand came to", make("div", "receipt", total, make("ul", "", ...items)));
}

/**
 * @param {T.Score[]} scores
 * @param {T.SeatView[]} seats
 */
export function scoreSheet(scores, seats) {
  const lines = scores.map(({ seat, hand, total }) => {
    const who = seats.find((each) => each.seat === seat);
    return who && make(
      "tr",
      total === scores[0].total ? "best" : "",
      make("th", "", make("span", "whose", avatar(who), make("bdi", "", who.name))),
      make("td", "", signed(hand)),
      make("td", "total", figure(total)),
    );
  });
  const headings = ["The score", "This hand", "Total"].map((words) => make("th", "", words));
  const head = make("thead", "", make("tr", "", ...headings));
  return make("table", "scores", head, make("tbody", "", ...lines));
}
