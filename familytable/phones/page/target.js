// For a child who cannot read: the one thing to tap, as a picture that fills her hand's place.

import { $, fill, make, onTap, picture } from "./dom.js";

const MOST_COINS = 25;
let press = () => {};
let scooping = false;

export function showTarget({ target, stakes: { coin = "chip" } }, play) {
  $("target").hidden = !target?.command;
  $("hand").classList.toggle("sought", Boolean(target && !target.command));
  if (!target?.command) return;
  press = () => play(target.command);
  scooping = Boolean(target.win);
  const coins = target.place === "deck" ? 0 : Math.min(MOST_COINS, target.coins || MOST_COINS);
  $("target").setAttribute("aria-label", target.words);
  $("target").classList.toggle("win", scooping);
  $("target").style.setProperty("--across", Math.max(1, Math.ceil(Math.sqrt(coins))));
  fill($("target"), [coins, coin, target.win], () => {
    if (!coins) return [picture("cards/back", "", "face")];
    const heap = Array.from({ length: coins }, () => picture(`coins/${coin}`));
    return scooping ? [make("b", "", target.win), ...heap] : heap;
  });
}

// Every scoop counts, however quick. Anything else is guarded against a double tap.
$("target").addEventListener("click", () => scooping && press());
onTap($("target"), () => scooping || press());
