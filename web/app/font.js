// The font with every character that a name may have. Few players need it, so it follows the first screen.

import { wake } from "./wake.js";

/** @type {Uint8Array | undefined} */
let font;

/** @param {Response} unpacked */
export async function receiveFont(unpacked) {
  font = new Uint8Array(await unpacked.arrayBuffer());
  wake();
}

export function takeFont() {
  const taken = font;
  font = undefined;
  return taken;
}
