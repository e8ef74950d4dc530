// The settings and the player's levels: held in memory, since the game reads them at once, and kept in IndexedDB.
//
// Beneath them lie the files that earlier releases kept in local storage, which are read but never changed.

import { RETRY_MILLISECONDS, answer, isRefusal, nameOf, resultOf, storeOf, tabs, transact } from "./connection.js";

/** @typedef {{ path: string, time: number, bytes: Uint8Array | null }} Kept `null` hides an earlier release's file */

/** @type {Map<string, Kept>} */
let files = new Map();
/** @type {Map<string, Kept>} */
const unwritten = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

function earlierFiles() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * A value is the time of writing, a space, "text" or "bytes", a newline, and the contents: UTF-8 as text,
 * and anything else as one character for each byte.
 *
 * @param {string} path
 */
function earlierFile(path) {
  const value = earlierFiles()?.getItem(path);
  if (typeof value !== "string") return undefined;
  // What has no heading is damaged, and is given whole for the game to report.
  const [heading = "", time = "0", form = "text"] = /^(\d+) (text|bytes)\n/.exec(value) ?? [];
  const contents = value.slice(heading.length);
  const bytes =
    form === "bytes" ? Uint8Array.from(contents, (it) => it.charCodeAt(0)) : new TextEncoder().encode(contents);
  return { time: Number(time), bytes };
}

/** @param {string} path */
function find(path) {
  return unwritten.get(path) ?? files.get(path) ?? earlierFile(path);
}

export async function loadFiles() {
  try {
    /** @type {Kept[]} */
    const all = await resultOf((await storeOf("files", "readonly")).getAll());
    files = new Map(all.map((file) => [file.path, file]));
  } catch (error) {
    if (!isRefusal(error)) setTimeout(loadFiles, RETRY_MILLISECONDS);
  }
}

export function listenForFiles() {
  tabs.addEventListener("message", ({ data }) => data === "files" && loadFiles());
}

async function flush() {
  const batch = [...unwritten.values()];
  clearTimeout(retry);
  try {
    await transact("files", (store) => {
      batch.forEach((file) => (file.bytes || earlierFile(file.path) ? store.put(file) : store.delete(file.path)));
      store.transaction.commit?.();
    });
    for (const file of batch) {
      files.set(file.path, file);
      if (unwritten.get(file.path) === file) unwritten.delete(file.path);
    }
  } catch (error) {
    answer({ kind: "unwritable", error: nameOf(error) });
    clearTimeout(retry);
    if (!isRefusal(error)) retry = setTimeout(flush, RETRY_MILLISECONDS);
  }
}

/** @param {string} path */
export function read(path) {
  return find(path)?.bytes ?? undefined;
}

/** @param {string} path */
export function modified(path) {
  return find(path)?.time ?? 0;
}

/**
 * @param {string} path
 * @param {Uint8Array | null} bytes a view of the game's memory, which will change
 */
export function write(path, bytes) {
  unwritten.set(path, { path, time: Date.now(), bytes: bytes && bytes.slice() });
  void flush();
}

/** @param {string} path */
export function remove(path) {
  const existed = read(path) !== undefined;
  write(path, null);
  return existed;
}

export function allPaths() {
  const paths = new Set([...Object.keys(earlierFiles() ?? {}), ...files.keys(), ...unwritten.keys()]);
  return [...paths].filter((path) => find(path)?.bytes);
}

/** @param {string} folder */
export function list(folder) {
  const start = folder.replace(/\/?$/, "/");
  return allPaths().filter((path) => path.startsWith(start) && !path.includes("/", start.length));
}
