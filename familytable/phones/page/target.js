// For a child who cannot read: the one thing to tap, as a picture that fills her hand's place.

import { back } from "./cards.js";
import { $, fill, make, picture } from "./dom.js";
import { play, send } from "./taps.js";

const MOST_COINS = 25;

/** @type {T.Target | null} */
let shown = null;

/** @param {T.TableView} view */
export function showTarget({ target, childproof, taps, tiles, choice, stakes: { coin = "chip" } }) {
  shown = target;
  $("target").hidden = !target?.command;
  const hers = childproof && choice && taps.length > 0 && !tiles.length;
  $("hand").classList.toggle("sought", Boolean(hers || (target && !target.command)));
  if (!target?.command) return;
  const coins = target.place === "deck" ? 0 : Math.min(MOST_COINS, target.coins || MOST_COINS);
  $("target").setAttribute("aria-label", target.words);
  $("target").classList.toggle("win", Boolean(target.win));
  $("target").style.setProperty("--across", `${Math.max(1, Math.ceil(Math.sqrt(coins)))}`);
  fill($("target"), [coins, coin, target.win], () => [
    target.win && make("b", "", target.win),
    ...(coins ? Array.from({ length: coins }, () => picture(`coins/${coin}`)) : [back()]),
  ]);
}

$("target").addEventListener("click", () => {
  // Every scoop counts, however quick.
  if (shown?.command) (shown.win ? send : play)($("target"), shown.command);
});
