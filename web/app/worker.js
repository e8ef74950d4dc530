// A worker is sent the game's program, and then jobs, one at a time.

import start from "./popslide.js";
import { run } from "./serving.js";

/** @type {Promise<unknown>} */
let started;

/** @param {MessageEvent<WebAssembly.Module | [string, string, number]>} message */
async function serve({ data }) {
  if (!Array.isArray(data)) {
    started = start({ module_or_path: data });
    return;
  }
  try {
    await started;
    postMessage({ kind: "end", output: run(data[0], data[1], data[2]) });
  } catch (error) {
    console.error(error);
    postMessage({ kind: "crash" });
  }
}

addEventListener("message", serve);
