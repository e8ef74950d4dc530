// The page's elements and address, and the cover that hides the game until it is ready.

const WAITS = {
  loading: ["Loading…", "正在加载…"],
  starting: ["Starting…", "正在启动…"],
};
const PROBLEMS = {
  tooOld: [
    "This browser is too old for Popslide, which needs WebAssembly with SIMD and reference types. Please try a newer one.",
    "这个浏览器太旧，无法运行 Popslide：需要支持 SIMD 和引用类型的 WebAssembly。请换用较新的浏览器。",
  ],
  noGraphics: [
    "This browser cannot run Popslide, which needs WebGL 2. Turn on its graphics acceleration, or try another.",
    "这个浏览器无法运行 Popslide：需要 WebGL 2。请开启图形加速，或换一个浏览器。",
  ],
  notLoaded: ["Popslide could not be loaded. Please check your connection.", "Popslide 加载失败，请检查网络连接。"],
  lostGraphics: ["The browser has reset its graphics. Reload to go on.", "浏览器重置了图形显示，重新加载即可继续。"],
  notExported: ["The browser's storage cannot be read just now.", "暂时无法读取浏览器的存储。"],
  crashed: ["Popslide has stopped unexpectedly. Reload to go on.", "Popslide 意外停止了，重新加载即可继续。"],
};

/** @param {string[]} words English and Chinese */
export function inLanguage([english, chinese]) {
  return navigator.language.startsWith("zh") ? chinese : english;
}

/**
 * @template T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

export function canvas() {
  return element("game", HTMLCanvasElement);
}

/** @typedef {keyof typeof WAITS} Wait */
/** @typedef {keyof typeof PROBLEMS} Problem */

/** @param {Wait | Problem} news */
export function tell(news) {
  document.documentElement.lang = inLanguage(["en", "zh-CN"]);
  element("status", HTMLElement).textContent = inLanguage({ ...WAITS, ...PROBLEMS }[news]);
  element("cover", HTMLElement).hidden = false;
  if (news in PROBLEMS) {
    element("progress", HTMLElement).hidden = true;
    const reload = element("reload", HTMLButtonElement);
    reload.textContent = inLanguage(["Reload", "重新加载"]);
    reload.onclick = () => location.reload();
    reload.hidden = false;
  }
}

let onReveal = () => {};
/** @type {Promise<void>} */
export const revealed = new Promise((resolve) => (onReveal = resolve));

export function reveal() {
  onReveal();
  element("cover", HTMLElement).hidden = true;
  canvas().focus();
}

export function isRevealed() {
  return element("cover", HTMLElement).hidden;
}

export function address() {
  return location.origin + location.pathname;
}

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** With `?inspect`: the frames drawn, and the texts of the last, from the back to the front. */
const inspection = { frames: 0, texts: /** @type {{ text: string, x: number, y: number }[]} */ ([]) };

export function noteFrame() {
  Object.assign(globalThis, { inspection });
  inspection.frames += 1;
  inspection.texts = [];
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
export function noteText(text, x, y) {
  inspection.texts.push({ text, x, y });
}
