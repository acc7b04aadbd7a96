// For a child who cannot read: the one thing to tap, as a picture that fills her hand's place.

import { back } from "./cards.js";
import { $, fill, make, picture } from "./dom.js";
import { play, send } from "./taps.js";

const MOST_COINS = 25;

/** @type {T.Target | null} */
let shown = null;

/**
 * Any card that she can play will do, and a hand points at one.
 * @param {T.TableView} view
 */
export const hasToPick = ({ childproof, choice, taps, tiles }) =>
  Boolean(childproof && choice && taps.length > 0 && !tiles.length);

/** @param {T.TableView} view */
export function showTarget(view) {
  const { target, stakes: { coin = "chip" } } = view;
  shown = target;
  $("target").hidden = !target?.command;
  $("hand").classList.toggle("sought", hasToPick(view) || Boolean(target && !target.command));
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
