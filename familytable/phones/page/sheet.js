// What opens over the table: everybody in full with this phone's own choices, or the last trick.

import { face } from "./cards.js";
import { $, avatar, fill, make, write } from "./dom.js";
import { players } from "./players.js";
import { commandButton, leaveButton } from "./taps.js";
import { board } from "./trays.js";
import { laidDown } from "./zones.js";

const sheet = /** @type {HTMLDialogElement} */ ($("sheet"));
const NOT_ME = "That is not me";

/** @type {T.Seated | null} */
let shown = null;
let recalling = false;

/** @param {T.Seated | null} page */
export function showSheet(page) {
  const center = page?.view.center;
  const { recalled = [], recalled_as = "" } = center?.type === "Middle" ? center : {};
  const gone = !page || (recalling && !recalled.length);
  if (gone || (page.notes.turn && !shown?.notes.turn && recalling)) sheet.close();
  shown = page;
  $("more").hidden = !page;
  $("recall").hidden = !recalled.length || Boolean(page?.view.childproof);
  write($("more"), page?.view.childproof ? NOT_ME : "More");
  write($("recall"), recalled_as);
  if (!page || !sheet.open) return;
  if (recalling) draw(recalled_as, recalled, () => [trick(page.view, recalled)]);
  else if (page.view.childproof) draw(`This is ${page.place.name}’s phone`, null, () => []);
  else drawAll(page);
  const { preference, sitting, childproof } = page.view;
  fill($("options"), [recalling, childproof, preference, sitting], () =>
    recalling ? [] : [
      !childproof && preference && commandButton("", preference.command, preference.words),
      sitting && commandButton("", sitting.command, sitting.words),
      !childproof && leaveButton("Move my seat to the laptop"),
      leaveButton(NOT_ME),
    ]);
}

/**
 * @param {string} heading
 * @param {unknown} facts
 * @param {() => import("./dom.js").Part[]} parts
 */
function draw(heading, facts, parts) {
  write($("heading"), heading);
  fill($("details"), facts, parts);
}

/**
 * @param {T.TableView} view
 * @param {[number, T.Card][]} played
 */
function trick({ seats, you }, played) {
  const cards = played.map(([by, card]) => {
    const name = by === you ? "You" : seats.find(({ seat }) => seat === by)?.name ?? "";
    return make("div", "played", face(card), make("bdi", "", name));
  });
  return make("div", "trick", ...cards);
}

/** @param {T.Seated} page */
function drawAll(page) {
  const [{ view }, everybody] = [page, players(page)];
  draw(view.heading, [everybody, view.trays, view.piles], () => [
    make("ul", "everybody", ...everybody.map(line)),
    view.trays.length > 0 && board(view.trays),
    laidDown(view),
  ]);
}

/** @param {ReturnType<typeof players>[number]} player */
function line(player) {
  const { name, score, holds, news, cards, dealer } = player;
  const left = cards !== null && `${cards} ${cards === 1 ? "card" : "cards"}`;
  const facts = [score, holds, news?.words, left, dealer && "Dealer"].filter(Boolean).join(" · ");
  const words = make("span", "who", make("bdi", "", name), make("small", "", facts));
  return make("li", "", avatar(player), words);
}

for (const id of ["more", "recall"]) {
  $(id).addEventListener("click", () => {
    recalling = id === "recall";
    sheet.showModal();
    showSheet(shown);
  });
}
$("back").addEventListener("click", () => sheet.close());
$("options").addEventListener("click", () => sheet.close());
