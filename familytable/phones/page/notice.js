// Every page but the table: the names to choose from, a wait, a result, or the laptop's last words.

import { $, announce, avatar, fill, make, write } from "./dom.js";
import { take } from "./link.js";
import { isMeant, leaveButton, sending } from "./taps.js";

/** @type {Record<string, string>} */
const WAY_BACK = { Asking: "Never mind", Refused: "Back to the names", Waiting: "That is not me" };

let taking = false;

/** @param {Exclude<import("./link.js").Page, T.Seated>} page */
export function showNotice(page) {
  const places = page.type === "Lobby" ? page.places : [];
  const result = "result" in page ? page.result : null;
  write($("title"), page.title);
  write($("words"), page.words);
  $("fan").hidden = places.length > 4 || Boolean(result);
  $("result").hidden = !result;
  $("notice").classList.toggle("settled", Boolean(result));
  fill($("result"), result, () => (result ? slip(result) : []));
  $("names").classList.toggle("many", places.length > 6);
  fill(
    $("names"),
    [page.type, places],
    () => page.type in WAY_BACK ? [leaveButton(WAY_BACK[page.type])] : places.map(nameButton),
  );
  const told = result ? [result.headline, ...result.lines, ...result.payments.flat()] : [];
  announce([`${page.title}.`, ...told, page.words].join(" "));
}

/** @param {T.Result} result */
function slip({ game, headline, lines, payments }) {
  const owed = payments.map(([who, much]) =>
    make("li", "", make("span", "", who), " ", make("b", "", much))
  );
  return [
    make("small", "", game),
    make("h2", "", headline),
    ...lines.map((line) => make("p", "", line)),
    owed.length > 0 && make("ul", "", ...owed),
  ];
}

/** @param {T.SeatInfo} place */
function nameButton(place) {
  const taken = place.taken && make("small", "", "on a phone");
  const words = make("span", "who", make("bdi", "", place.name), taken);
  const element = make("button", taken ? "name taken" : "name", avatar(place), words);
  element.addEventListener("click", async () => {
    if (taking || !isMeant(element)) return; // Or one phone could be given two seats.
    taking = true;
    await sending(element, take(place));
    taking = false;
  });
  return element;
}
