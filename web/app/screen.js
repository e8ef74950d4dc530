// Full screen, for the whole page, so that the text field stays in view. An iPhone has none.

import { wake } from "./wake.js";

globalThis.document?.addEventListener("fullscreenchange", wake);

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled && document.documentElement.requestFullscreen);
}

export function fillsScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isWanted */
export function fillScreen(isWanted) {
  if (!canFillScreen() || isWanted === fillsScreen()) return;
  (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
}
