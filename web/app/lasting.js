// Asks the browser not to clear the game's storage.

import { wake } from "./wake.js";

const TOLD = "popslide-told-of-clearing";
let mayBeCleared = false;

/** Called once there is something to lose. Asked sooner, some browsers would put a question to every visitor. */
export async function askToKeep() {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  mayBeCleared = !isKept && !matchMedia("(display-mode: standalone)").matches;
  wake();
}

/** True once in the life of the storage, if the browser has made no promise. */
export function takeWarningOfClearing() {
  if (!mayBeCleared) return false;
  mayBeCleared = false;
  try {
    if (localStorage.getItem(TOLD)) return false;
    localStorage.setItem(TOLD, "yes");
  } catch {
    // It is then told at each visit, where it is all the more true.
  }
  return true;
}
