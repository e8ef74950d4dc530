// Loads the game, or says why it cannot run.

import { listenForRows, refresh } from "./database.js";
import { listenForArrivals } from "./exchange.js";
import { listenToField } from "./field.js";
import { listenForFiles, loadFiles } from "./files.js";
import { listenForBack } from "./history.js";
import { listenToKeys } from "./keys.js";
import { canvas, element, tell } from "./page.js";
import start from "./popslide.js";
import { listenForFirstTouch } from "./sound.js";
import { hire } from "./workers.js";

/** A module with one SIMD instruction, the newest part of WebAssembly that the game uses. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];

function obstacle() {
  if (!globalThis.WebAssembly?.validate(Uint8Array.from(PROBE)) || !globalThis.TransformStream) {
    return "tooOld";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? null : "noGraphics";
}

/** Unpacks and compiles the program as it arrives. */
async function download() {
  const response = await fetch(new URL("popslide.wasm.xz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const progress = element("progress", HTMLProgressElement);
  progress.hidden = false;
  const counting = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const unpacked = new XzReadableStream(response.body.pipeThrough(counting));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "content-type": "application/wasm" } }));
}

async function play() {
  tell("loading");
  const module = await download().catch((error) => console.error(error));
  if (!module) return tell("notLoaded");
  tell("starting");
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) tell("crashed");
  });
  // A phone takes the graphics from a page that is out of sight. Every move has been saved.
  canvas().addEventListener("webglcontextlost", () => {
    tell("lostGraphics");
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  });
  listenForBack();
  listenForArrivals();
  listenForFirstTouch();
  listenToField();
  listenToKeys();
  hire(module);
  listenForRows();
  listenForFiles();
  await Promise.all([refresh(), loadFiles()]);
  await start({ module_or_path: module });
  navigator.serviceWorker?.register("offline.js").catch((error) => console.warn(error));
  // Asked sooner, some browsers would put a question to every visitor.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist();
}

const problem = obstacle();
if (problem) {
  tell(problem);
} else {
  play().catch((error) => {
    console.error(error);
    tell("crashed");
  });
}
