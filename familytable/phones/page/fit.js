// Shares the felt's height out. All that lies in the center is measured in `--u`, a card's height.

import { $ } from "./dom.js";
import { layOut, leastHeight } from "./hand.js";

const [LEAST, MOST] = [44, 150]; // Pixels.

/** @param {number} size */
function fitsAt(size) {
  const [center, middle] = [$("center"), $("middle")];
  middle.style.setProperty("--u", `${size}px`);
  return middle.offsetHeight <= center.clientHeight && middle.scrollWidth <= center.clientWidth;
}

export function fit() {
  if ($("table").hidden) return;
  $("hand").style.maxHeight = "";
  $("hand").style.overflow = "hidden"; // Its cards still lie where they last fitted.
  // On a small screen, what is not needed for the next choice gives way.
  for (const squeeze of ["", "tight", "tight tighter", "tight tighter tightest"]) {
    $("felt").className = squeeze;
    $("hand").style.minHeight = `${leastHeight()}px`;
    fitsAt(LEAST);
    $("center").style.minHeight = `${$("middle").offsetHeight}px`;
    if ($("felt").scrollHeight <= $("felt").clientHeight) break;
  }
  $("hand").style.overflow = "";
  $("hand").style.maxHeight = `${Math.ceil(layOut())}px`; // The center has the rest.
  let [low, high] = [LEAST, MOST + 1];
  while (high - low > 2) {
    const size = Math.floor((low + high) / 2);
    if (fitsAt(size)) low = size;
    else high = size;
  }
  fitsAt(low);
  layOut();
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe($("felt"));
document.fonts.addEventListener("loadingdone", fit);
