// A real text field over the game's, for a phone's keyboard and for input methods.

import { canvas, element } from "./page.js";
import { wake } from "./wake.js";

const GAMES_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
/** Safari's only sign that a key has ended a composition. */
const COMPOSING = 229;

let isEdited = false;
let hadFocus = false;

const field = () => element("field", HTMLInputElement);

export function listenToField() {
  field().addEventListener("input", () => {
    isEdited = true;
    wake();
  });
  field().addEventListener("keydown", (event) => {
    if (!GAMES_KEYS.includes(event.key) || event.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    const { key, shiftKey } = event;
    for (const type of ["keydown", "keyup"]) {
      canvas().dispatchEvent(new KeyboardEvent(type, { key, code: key, shiftKey }));
    }
  });
}

/**
 * @param {Float32Array} place left, top, width and height, in CSS pixels
 * @param {string} text
 * @param {number} mostCharacters
 * @param {boolean} hasFocus
 */
export function showField(place, text, mostCharacters, hasFocus) {
  const input = field();
  const [left, top, width, height] = Array.from(place, (length) => `${length}px`);
  Object.assign(input.style, { left, top, width, height });
  Object.assign(input, { hidden: false, maxLength: mostCharacters });
  if (hasFocus !== hadFocus) (hasFocus ? input : canvas()).focus();
  hadFocus = hasFocus;
  // A name that the game offers is selected, so that typing replaces it.
  if (!isEdited && input.value !== text) {
    input.value = text;
    if (hasFocus) input.select();
  }
}

export function hideField() {
  if (field().hidden) return;
  Object.assign(field(), { hidden: true, value: "" });
  isEdited = hadFocus = false;
  canvas().focus();
}

export function takeTyped() {
  const typed = isEdited ? field().value : undefined;
  isEdited = false;
  return typed;
}
