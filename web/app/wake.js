// The game draws only when it is woken.

let ring = () => {};

/** @param {() => void} wakeGame */
export function onWake(wakeGame) {
  ring = wakeGame;
}

/** @param {number} milliseconds */
export function wakeIn(milliseconds) {
  setTimeout(() => ring(), Math.ceil(milliseconds));
}

export function wake() {
  wakeIn(0);
}

/** Resolves once the page has had the chance to draw. */
export function letPageDraw() {
  return new Promise((resolve) => setTimeout(resolve, 20));
}

let [hiddenSince, hiddenFor] = [0, 0];
globalThis.document?.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenSince = performance.now();
  else if (hiddenSince) hiddenFor += performance.now() - hiddenSince;
});

/** The milliseconds for which the page has been hidden, and so has drawn no frame. */
export function timeHidden() {
  return hiddenFor;
}
