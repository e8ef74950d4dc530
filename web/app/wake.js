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
