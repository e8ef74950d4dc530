// The journal's rows in IndexedDB. Rows are added and removed, but never changed.

import {
  RETRY_MILLISECONDS, answer, answers, isRefusal, nameOf, resultOf, storeOf, tabs, transact,
} from "./connection.js";

/** So many of the latest rows are read before the first screen, and the rest behind it. */
const FIRST_ROWS = 500;
const ROWS_AT_ONCE = 1000;

/** @typedef {{ place: number, id: string, current?: 1, body: string }} Row */

/** Of the last row that was read in order. @type {number | undefined} */
let lastPlace;
/** Where storage is refused, progress lasts as long as the page. */
let isRefused = false;
/** Reads and answers take turns, so that the game hears of them in order. */
let turn = Promise.resolve();

export function nextAnswer() {
  return answers.shift();
}

/** @param {Row[]} rows */
function deliver(rows) {
  answer({ kind: "rows", bodies: rows.map(({ body }) => String(body)) });
}

/** @returns {Promise<boolean>} whether there may be more */
async function readSome() {
  const store = await storeOf("entries", "readonly");
  if (lastPlace !== undefined) {
    /** @type {Row[]} */
    const rows = await resultOf(store.getAll(IDBKeyRange.lowerBound(lastPlace, true), ROWS_AT_ONCE));
    deliver(rows);
    lastPlace = rows.at(-1)?.place ?? lastPlace;
    return rows.length === ROWS_AT_ONCE;
  }
  const cursor = await resultOf(store.openKeyCursor(null, "prev"));
  const last = Number(cursor?.key ?? 0);
  cursor?.advance(FIRST_ROWS);
  const older = cursor && (await resultOf(cursor.request));
  const latest = store.getAll(IDBKeyRange.lowerBound(older?.key ?? 0, true));
  deliver((await Promise.all([latest, store.index("current").getAll()].map(resultOf))).flat());
  lastPlace = older ? 0 : last;
  return Boolean(older);
}

async function read() {
  try {
    if (!isRefused && (await readSome())) return void refresh();
  } catch (error) {
    isRefused = isRefusal(error);
    answer({ kind: isRefused ? "unwritable" : "unreadable", error: nameOf(error) });
    if (!isRefused) return void setTimeout(refresh, RETRY_MILLISECONDS);
  }
  answer({ kind: "caught-up" });
}

/** Reads what is new. The promise is of the first rows of that. */
export function refresh() {
  return (turn = turn.then(read));
}

/**
 * @param {string[]} ids
 * @param {Uint8Array} current
 * @param {string[]} bodies
 * @param {string[]} removed
 */
export function write(ids, current, bodies, removed) {
  const rows = ids.map((id, index) => ({ id, body: bodies[index], ...(current[index] && { current: 1 }) }));
  // Begun at once, and not in its turn, since the page may be closed at any moment.
  const outcome = (isRefused ? Promise.resolve() : change(rows, removed)).then(() => undefined, nameOf);
  turn = turn.then(async () => {
    answer({ kind: "written", error: await outcome });
    if (isRefused) answer({ kind: "rows", bodies });
    await read();
  });
}

/**
 * Removing comes second and apart, since it must wait for answers that a closing page never gets.
 * A row that outstays its time does no harm.
 *
 * @param {object[]} rows
 * @param {string[]} removed
 */
async function change(rows, removed) {
  if (rows.length > 0) {
    await transact("entries", (store) => {
      rows.forEach((row) => store.add(row));
      store.transaction.commit?.();
    });
  }
  if (removed.length > 0) {
    await transact("entries", (store) => {
      for (const id of removed) {
        const found = store.index("id").getAllKeys(id);
        found.onsuccess = () => found.result.forEach((place) => store.delete(place));
      }
    });
  }
}

export function listenForRows() {
  tabs.addEventListener("message", ({ data }) => data === "entries" && !document.hidden && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
