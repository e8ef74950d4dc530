// The connection to IndexedDB, and the news of it that waits for the game.

import { wake } from "./wake.js";

/** Raised whenever an older release could misread a row, so that it leaves the database alone. */
const VERSION = 1;
export const RETRY_MILLISECONDS = 3000;

/**
 * @typedef {object} Answer
 * @property {"rows" | "caught-up" | "written" | "unreadable" | "unwritable"} kind
 * @property {string[]} [bodies]
 * @property {string} [error] the name of the exception
 */

/** @type {Answer[]} */
export const answers = [];
/** Tells the other tabs that something has been written. */
export const tabs = new BroadcastChannel("popslide");
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @param {Answer} news */
export function answer(news) {
  answers.push(news);
  wake();
}

/** @param {unknown} error */
export function nameOf(error) {
  return error instanceof Error ? error.name : "UnknownError";
}

/** Whether the browser allows no storage at all, so that trying again is no use. @param {unknown} error */
export function isRefusal(error) {
  return nameOf(error) === "SecurityError";
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  if (!globalThis.indexedDB) throw new DOMException("", "SecurityError");
  const request = indexedDB.open("popslide", VERSION);
  request.onupgradeneeded = () => {
    // The keys only ever rise, so a tab asks for what follows the last that it has seen.
    const entries = request.result.createObjectStore("entries", { keyPath: "place", autoIncrement: true });
    entries.createIndex("id", "id");
    entries.createIndex("current", "current");
    request.result.createObjectStore("files", { keyPath: "path" });
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * A browser may close a connection at any time, so after a failure the next use opens another.
 *
 * @param {"entries" | "files"} name
 * @param {IDBTransactionMode} mode
 */
export async function storeOf(name, mode) {
  try {
    return (await (connection ??= open())).transaction(name, mode).objectStore(name);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/**
 * Makes the requests of `change` whole or not at all.
 *
 * @param {"entries" | "files"} name
 * @param {(store: IDBObjectStore) => void} change
 */
export async function transact(name, change) {
  const store = await storeOf(name, "readwrite");
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
    try {
      change(store);
    } catch (error) {
      reject(error);
      store.transaction.abort();
    }
  });
  tabs.postMessage(name);
}
