// The score pad's question: the line that is being written, and its keys.

import { $, group, make } from "./dom.js";
import { commandButton, send } from "./taps.js";

/** @type {T.Command[]} Digits wait their turn, as each must name the step that it follows. */
let digits = [];
let [step, turn, sentAt] = [0, 0, 0];

/** @param {T.TableView} view */
export function followPad(view) {
  if (view.turn !== turn) digits = [];
  [step, turn] = [view.step, view.turn];
  sendDigit();
}

async function sendDigit() {
  const digit = sentAt !== step && digits.shift();
  if (!digit) return;
  const at = sentAt = step;
  await send($("me"), digit);
  // If the view stays as it was, the digit was lost, and those after it would make another number.
  setTimeout(() => step === at && ([digits, sentAt] = [[], 0]), 1000);
}

/**
 * @param {T.Pad} pad
 * @param {T.SeatView[]} seats
 */
export function keypad({ rows: [question, { keys }], across, cells }, seats) {
  const numbers = keys.every(({ command, words }) => command.type === "TellNumber" && +words >= 0);
  const block = make("div", numbers ? "keys numbers" : "keys", ...keys.map(key, seats));
  block.style.setProperty("--across", `${across}`);
  const line = cells.length > 0 && make("div", "line", ...cells.map(cell, seats));
  return [line && group("This hand", line), group(question.title, block)];
}

/**
 * @this {T.SeatView[]}
 * @param {T.PadKey} key
 */
function key({ words, command, seat }) {
  if (command.type === "Type") {
    const element = make("button", "", words);
    element.addEventListener("click", () => digits.push(command) && sendDigit());
    return element;
  }
  const element = commandButton("", command, make("bdi", "", words));
  element.style.borderBottomColor = this.find((each) => each.seat === seat)?.color ?? "";
  return element;
}

/**
 * @this {T.SeatView[]}
 * @param {T.Cell} cell
 */
function cell({ seats, words, command, asked }) {
  const names = this.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);
  const parts = [make("bdi", "", names.join(" & ")), " ", make("b", "", words)];
  return commandButton(asked ? "asked" : "", command, ...parts);
}
