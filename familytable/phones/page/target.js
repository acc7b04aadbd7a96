// For a child who cannot read: the one thing to tap, as a picture that fills her hand's place.

import { $, fill, onTap, picture } from "./dom.js";

const MOST_COINS = 25;
let press = () => {};

export function showTarget({ target, stakes: { coin = "chip" } }, play) {
  $("target").hidden = !target?.command;
  $("hand").classList.toggle("sought", Boolean(target && !target.command));
  if (!target?.command) return;
  press = () => play(target.command);
  const coins = target.place === "deck" ? 0 : Math.min(MOST_COINS, target.coins || MOST_COINS);
  $("target").setAttribute("aria-label", target.words);
  $("target").style.setProperty("--across", Math.max(1, Math.ceil(Math.sqrt(coins))));
  fill($("target"), [coins, coin], () => {
    if (!coins) return [picture("cards/back", "", "face")];
    return Array.from({ length: coins }, () => picture(`coins/${coin}`));
  });
}

onTap($("target"), () => press());
