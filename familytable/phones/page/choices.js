// The buttons under the hand: whatever the seat's view offers, and a number when one is asked for.

import { $, button, fill, onTap, picture, shake, write } from "./dom.js";

let asked = null;
let play = () => {};

export function showChoices(view, send) {
  play = send;
  const offers = view?.offers ?? [];
  const options = view?.preference ? [view.preference] : [];
  fill($("offers"), offers, () => offers.map((offer, n) => offered(offer, n ? "" : "gold")));
  fill($("options"), options, () => options.map((offer) => offered(offer, "")));
  showAmount(view?.amount?.open ? view.amount : null);
}

function offered({ words, command, suit }, look) {
  const sign = suit ? [picture(`suits/${suit}`, "", "suit")] : [];
  return button(look, () => play(command), words, ...sign);
}

function showAmount(amount) {
  $("amount").hidden = !amount;
  if (!amount) return;
  const question = JSON.stringify([amount.verb, amount.least, amount.most, amount.start]);
  // What is being typed outlasts a dialog on the laptop.
  if (question !== asked?.question) $("count").value = amount.start;
  asked = { ...amount, question };
  $("amount").setAttribute("aria-label", amount.title);
  showCount();
}

// Never a guess at what was meant: "1.50" is not 150.
function typed() {
  const text = $("count").value.trim();
  const count = /^\d+$/.test(text) ? Number(text) : NaN;
  return count >= asked.least && count <= asked.most ? count : null;
}

function showCount() {
  const [count, { least, most }] = [typed(), asked];
  const words = asked.button.replace(/\{count[^}]*\}/, count?.toLocaleString("en-US"));
  write($("bid"), count === null ? `From ${least} to ${most}` : words);
  $("count").setAttribute("aria-invalid", count === null);
  $("bid").setAttribute("aria-disabled", count === null);
}

function step(by) {
  const count = typed() === null ? asked.least : typed() + by;
  $("count").value = Math.min(asked.most, Math.max(asked.least, count));
  showCount();
}

$("less").addEventListener("click", () => step(-1));
$("greater").addEventListener("click", () => step(1));
$("count").addEventListener("input", showCount);
$("count").addEventListener("focus", () => $("count").select());
$("count").addEventListener("keydown", ({ key }) => key === "Enter" && $("count").blur());
onTap($("bid"), () => {
  if (typed() === null) return shake($("count"));
  const { seat, verb } = asked;
  play({ type: "Play", seat, move: { verb, amount: typed() } });
  asked.question = "";
});
