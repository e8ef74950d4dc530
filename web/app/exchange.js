// The clipboard, links and files. What comes of each waits here until the game takes it.

import { inLanguage, isRevealed } from "./page.js";
import { wake } from "./wake.js";

/** One byte more than the largest file that the game reads, so that it can refuse a larger. */
const MOST_BYTES = (512 << 20) + 1;

/** @typedef {"copied" | "not-copied" | "pasted" | "link" | "file" | "no-file"} Kind */
/** @type {{ kind: Kind, text: string, bytes?: Uint8Array }[]} */
const answers = [];

/**
 * @param {Kind} kind
 * @param {string} text
 * @param {Uint8Array} [bytes]
 */
function answer(kind, text, bytes) {
  answers.push({ kind, text, bytes });
  wake();
}

/** The first screen comes first, for a link that only leads to a question or an error. */
export function nextAnswer() {
  return isRevealed() ? answers.shift() : undefined;
}

/** @param {FileList | File[] | null | undefined} files */
async function open(files) {
  for (const file of Array.from(files ?? [])) {
    const contents = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => undefined);
    answer("file", file.name, contents && new Uint8Array(contents));
  }
}

/** The code is taken off the address, or a reload would open it again over what was played since. */
function followLink() {
  if (!location.hash) return;
  answer("link", location.href);
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function listenForArrivals() {
  followLink();
  // `popstate` comes first, and a frame between the two would take the link's entry off the history.
  for (const type of ["popstate", "hashchange"]) addEventListener(type, followLink);
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement) return;
    if (clipboardData?.files.length) void open(clipboardData.files);
    else answer("pasted", clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
}

/** The way that also works on a site without HTTPS. @param {string} text */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isCopied;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    answer("copied", text);
  } catch {
    answer(copyByCommand(text) ? "copied" : "not-copied", text);
  }
}

export async function paste() {
  try {
    const items = (await navigator.clipboard.read?.()) ?? [];
    const picture = await items.find((item) => item.types.includes("image/png"))?.getType("image/png");
    if (picture) await open([new File([picture], "picture.png")]);
    else answer("pasted", await navigator.clipboard.readText());
  } catch {
    const text = prompt(inLanguage(["Paste a link, a code or a board here:", "请在这里粘贴链接、分享码或棋盘："]));
    if (text !== null) answer("pasted", text);
  }
}

export function chooseFile() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  chooser.addEventListener("change", () => void open(chooser.files).finally(() => chooser.remove()));
  chooser.addEventListener("cancel", () => {
    answer("no-file", "");
    chooser.remove();
  });
  // On iOS an input that is not in the page may never tell of the choice.
  document.body.append(chooser);
  chooser.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} contents
 */
export function download(name, contents) {
  // Without a type, a phone may add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([contents.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
