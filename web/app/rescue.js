// Exports all progress straight from storage, for when the game cannot. The format is that of
// `play/progress/export.rs`, and the game merges the file like any other.

import { resultOf, storeOf } from "./connection.js";
import { download } from "./exchange.js";
import { allPaths, list, loadFiles, read } from "./files.js";

const FOLDER = "popslide/";

/** @param {string} text */
function quoted(text) {
  return `"${text.replace(/[\\"\p{Cc}]/gu, (it) => `\\u{${it.charCodeAt(0).toString(16)}}`)}"`;
}

/** @param {string} path */
function contentsOf(path) {
  return `Bytes([${read(path)?.join(",")}])`;
}

async function exported() {
  await loadFiles();
  /** @type {{ body: string }[]} */
  const rows = await resultOf((await storeOf("entries", "readonly")).getAll());
  const levels = list(`${FOLDER}levels`);
  if (rows.length === 0) {
    // The game has never started here, and whatever an earlier release kept is still in its files.
    const paths = allPaths().filter((path) => path.startsWith(FOLDER));
    const files = paths.map((path) => `${quoted(path.slice(FOLDER.length))}: ${contentsOf(path)},`);
    return ["(version: 1, data: {", ...files, "})"];
  }
  const arrivals = levels.map((path) => {
    const file = `(name:${quoted(path.replace(/.*\//, ""))},contents:${contentsOf(path)})`;
    return `(id:0,at:0,puzzle:"",fact:Arrival(${file})),`;
  });
  return ["(version: 2, data: [", ...rows.map(({ body }) => `${body},`), ...arrivals, "])"];
}

export async function rescue() {
  const lines = ["// Popslide progress", ...(await exported()), ""];
  download(`popslide-${new Date().toISOString().slice(0, 10)}.ron`, new TextEncoder().encode(lines.join("\n")));
}
