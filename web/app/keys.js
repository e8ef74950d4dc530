// Which keys are the game's, and which stay the browser's.

import { canvas } from "./page.js";
import { wake } from "./wake.js";

const BROWSERS_KEYS = ["F5", "F11", "F12"];
/** With Control or Command, these reach the game through the `paste` event or not at all. */
const BROWSERS_SHORTCUTS = /^[vrlntw0-9=+-]$/i;
const GAMES_SHORTCUTS = /^[ozy]$/i;

/** @param {KeyboardEvent} event */
function sort(event) {
  const isShortcut = event.ctrlKey || event.metaKey;
  if (BROWSERS_KEYS.includes(event.key) || (isShortcut && BROWSERS_SHORTCUTS.test(event.key))) {
    event.stopImmediatePropagation();
  } else if (isShortcut ? GAMES_SHORTCUTS.test(event.key) : !event.altKey) {
    event.preventDefault();
  }
}

export function listenToKeys() {
  canvas().addEventListener("keydown", sort, { capture: true });
  canvas().addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("gamepadconnected", wake);
  addEventListener("focus", () => {
    if (document.activeElement === document.body) canvas().focus();
  });
}
