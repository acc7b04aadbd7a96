// Draws each page that the laptop sends. It knows no rule: a tap sends back what was offered.

import { same, showHand, useDeck } from "./cards.js";
import { showCenter, showOthers } from "./center.js";
import { showChoices } from "./choices.js";
import { $, announce, avatar, button, fill, make, onTap, picture, shake, write } from "./dom.js";
import { follow, leave, send, take } from "./link.js";
import { showTarget } from "./target.js";
import { showTrays } from "./trays.js";
import { cardsAt, heldZone } from "./zones.js";

const WORDS = {
  who: ["Who are you?", "Tap your own name."],
  unseated: ["Who are you?", "This phone has no seat now. Tap your own name to take one."],
  nobody: ["Who are you?", "Type your name on the laptop, and it will be here."],
  seated: ["You have a seat", "Your cards will be here when play starts on the laptop."],
  away: ["The table is put away", "Keep this page. It comes back when the night is carried on."],
  off: ["Phones are off", "To use this one again, open Phones on the laptop and scan its code."],
  finished: ["That’s the night", "The laptop has the results. Thank you for playing!"],
  uninvited: ["Scan the code", "Open Phones on the laptop, and point your camera at its code."],
  asking: ({ number, place }) => [
    `This is phone ${number}`,
    (place.taken ? "Another phone has this seat" : "A seat comes with its cards") +
      ", so somebody has to say yes on the laptop. It is asking now, with the same number.",
  ],
  refused: {
    no: ["The laptop said no", "If that is your seat, tell the table, and ask again."],
    another: ["Another phone asked", "It asked for the same seat after you. If that is your seat, tell the table."],
    gone: ["That seat is gone", "Its player has left the table, or the computer is playing for them."],
  },
  offline: "Looking for the laptop…",
  lost:
    "Looking for the laptop. Is it awake, and on the same Wi-Fi? If so, open Phones on it and" +
    " scan again. Your seat is safe.",
  five: (name) => `Your poker hand: ${name}`,
  bet: "Your bet:",
  notThatCard: "Not that card just now.",
};

let page = { type: "" };
let unseated = false;

function show(next, lostSeat) {
  unseated = next.type === "Lobby" && (unseated || (lostSeat && page.type !== "Refused"));
  page = next;
  write($("offline"), "");
  const { place, view } = page;
  $("face").hidden = !place;
  if (place) avatar(place, $("face"));
  write($("name"), place?.name ?? "Family Table");
  $("notice").hidden = Boolean(view);
  $("table").hidden = !view;
  document.body.classList.toggle("playing", Boolean(view));
  $("more").hidden = !view || view.childproof;
  if (page.deck) useDeck(page.deck);
  showChoices(view, play);
  if (view) showTable(view, place.seat);
  else showNotice();
}

function showNotice() {
  const places = page.places ?? [];
  const [title, words] = noticeWords();
  $("sheet").close();
  showHand([], {});
  write($("holds"), "");
  write($("title"), title);
  write($("words"), words);
  announce(`${title}. ${words}`);
  $("fan").hidden = places.length > 4;
  $("names").classList.toggle("many", places.length > 6);
  fill($("names"), [page.type, places], () => {
    if (page.type === "Refused") return [button("", leave, "Back to the names")];
    if (!page.place) return places.map(nameButton);
    return [button("", leave, page.type === "Asking" ? "Never mind" : "That is not me")];
  });
}

function noticeWords() {
  if (page.type === "Seated") return WORDS.seated;
  if (page.type === "Asking") return WORDS.asking(page);
  if (page.type === "Refused") return WORDS.refused[page.why];
  if (page.type === "Closed") return WORDS[page.why];
  if (page.type === "Uninvited") return WORDS.uninvited;
  if (!page.places.length) return WORDS.nobody;
  return unseated ? WORDS.unseated : WORDS.who;
}

let taking = false;

function nameButton(place) {
  async function sit() {
    if (taking) return; // Or one phone could be given two seats, and keep one secret.
    taking = true;
    await take(place);
    taking = false;
  }
  const taken = place.taken ? [" ", make("small", "", "on a phone")] : [];
  const words = make("span", "who", make("bdi", "", place.name), ...taken);
  return button(place.taken ? "name taken" : "name", sit, avatar(place), words);
}

function showTable(view, you) {
  const mine = view.seats.find(({ seat }) => seat === you);
  const dealer = mine.tags.find(({ tone }) => tone === "dealer");
  write($("holds"), [mine.score, mine.holds, dealer?.words].filter(Boolean).join(" · "));
  write($("heading"), view.heading);
  const [said, advice] = [view.said.join(" "), view.hand?.advice ?? ""];
  write($("said"), said === view.center.banner?.[0] ? "" : said);
  write($("coming"), view.coming);
  write($("advice"), advice);
  const zone = heldZone(view, you);
  showUnderHand(view, zone);
  announce([said, view.coming, advice].join(" ").trim());
  showOthers(view, you);
  showCenter(view, you, page.deck, () => page.view && showTable(page.view, page.place.seat));
  showTrays(view);
  showTarget(view, play);
  const hand = view.hand?.cards ?? mine.cards.filter(([rank]) => rank);
  const cards = zone && zone.place !== you ? cardsAt(view, zone.place) : hand;
  const lit = [...mine.lit, ...(view.hand?.lit ?? [])];
  $("table").classList.toggle("ended", Boolean(view.ending));
  $("table").classList.toggle("advised", Boolean(advice));
  $("table").classList.toggle("empty-handed", !cards.length && !view.target?.command);
  showHand(cards, { marks: (!view.ending && view.hand?.marks) || [], lit, tap, choice: view.choice, lifts });
  document.body.dataset.phase = view.phase;
}

function showUnderHand({ hand, stakes: { coin = "chip" } }, zone) {
  const words = hand?.poker ? WORDS.five(hand.poker.name) : "";
  const { note, wager } = zone ?? {};
  fill($("five"), [words, note, wager], () => [
    words,
    ...(note ? [make("b", `count ${note.tone}`, note.words)] : []),
    ...(wager ? [make("span", "wager", picture(`coins/${coin}`, WORDS.bet), `${wager}`)] : []),
  ].filter(Boolean));
}

const offerFor = (card) => page.view.taps.find((each) => same(each.card, card));
const lifts = (card) => offerFor(card)?.command.type === "Lift";

function tap(card, element) {
  const offered = offerFor(card);
  if (offered) return play(offered.command);
  shake(element);
  const why = page.view.choice?.why_not;
  if (why) write($("coming"), why);
  announce(why || WORDS.notThatCard);
}

function play(command) {
  $("sheet").close();
  send(page.view.step, command);
}

function miss(times) {
  if (times > 1 && page.type !== "Closed") write($("offline"), times > 6 ? WORDS.lost : WORDS.offline);
}

$("more").addEventListener("click", () => $("sheet").showModal());
$("back").addEventListener("click", () => $("sheet").close());
onTap($("leave"), leave);
follow(show, miss);
