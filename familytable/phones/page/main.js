// Draws each page that the laptop sends. It knows no rule: a tap sends back what was offered.

import { showChoices } from "./choices.js";
import { $, avatar, write } from "./dom.js";
import { follow } from "./link.js";
import { showNotice } from "./notice.js";
import { showSheet } from "./sheet.js";
import { showTable } from "./table.js";
import { answerStep, showLink } from "./taps.js";

/** @param {import("./link.js").Page} page */
function show(page) {
  const place = "place" in page ? page.place : null;
  const seated = page.type === "Seated" ? page : null;
  $("face").hidden = !place?.picture;
  if (place) avatar(place, $("face"));
  write($("name"), place?.name ?? "Family Table");
  $("notice").hidden = Boolean(seated);
  $("table").hidden = !seated;
  document.body.classList.toggle("playing", Boolean(seated));
  document.body.classList.toggle("turn", Boolean(seated?.notes.turn));
  answerStep(seated?.view.step ?? 0);
  showChoices(seated);
  showSheet(seated);
  showTable(seated);
  if (page.type !== "Seated") showNotice(page);
}

follow(show, showLink);
