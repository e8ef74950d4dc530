// One entry of the browser's history for each screen that Back passes, so that from the title
// screen Back leaves the site.

import { wake } from "./wake.js";

let depth = 0;
let wanted = { depth: 0, place: "" };
let backsWaiting = 0;
/** Whether the next `popstate` is of our own making. */
let isRewinding = false;

export function listenForBack() {
  depth = history.state?.depth ?? 0;
  addEventListener("popstate", ({ state }) => {
    // An entry without a state is a link that was followed from this page.
    const reached = state?.depth ?? (location.hash ? depth + 1 : 0);
    if (!isRewinding) backsWaiting += Math.max(0, depth - reached);
    if (!state) history.replaceState({ depth: reached }, "");
    depth = reached;
    isRewinding = false;
    wake();
  });
}

/**
 * @param {number} screens
 * @param {string} place
 */
export function setDepth(screens, place) {
  if (isRewinding || backsWaiting > 0) return;
  if (screens === depth && screens === wanted.depth && place === wanted.place) return;
  wanted = { depth: screens, place };
  while (depth < screens) history.pushState({ depth: ++depth }, "");
  if (depth > screens) {
    isRewinding = true;
    wanted.depth = depth;
    history.go(screens - depth);
  } else {
    history.replaceState(wanted, "");
  }
}

export function takeBack() {
  if (backsWaiting === 0) return false;
  backsWaiting -= 1;
  return true;
}

export function lastPlace() {
  return history.state?.place ?? "";
}
