// Loads the game, or says why it cannot run.

import { listenForRows, refresh } from "./database.js";
import { listenForArrivals } from "./exchange.js";
import { listenToField } from "./field.js";
import { listenForFiles, loadFiles } from "./files.js";
import { receiveFont } from "./font.js";
import { listenForBack } from "./history.js";
import { listenToKeys } from "./keys.js";
import { canvas, element, inLanguage, revealed, tell } from "./page.js";
import start from "./popslide.js";
import { rescue } from "./rescue.js";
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

/**
 * Unpacks a file of the release as it arrives.
 *
 * @param {string} name
 * @param {TransformStream} through
 */
async function fetchPacked(name, through = new TransformStream()) {
  const response = await fetch(new URL(`${name}.xz`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  const unpacked = new XzReadableStream(response.body.pipeThrough(through));
  return new Response(unpacked, { headers: { "content-type": "application/wasm" } });
}

function download() {
  const progress = element("progress", HTMLProgressElement);
  progress.hidden = false;
  const counting = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return fetchPacked("popslide.wasm", counting).then((program) => WebAssembly.compileStreaming(program));
}

/** @param {import("./page.js").Problem} problem */
function stop(problem) {
  tell(problem);
  const offer = element("rescue", HTMLButtonElement);
  offer.textContent = inLanguage(["Export my progress", "导出我的进度"]);
  offer.onclick = () => rescue().catch(() => tell("notExported"));
  offer.hidden = false;
}

/**
 * An exception that passes through the game leaves it stopped, whoever threw it. One from an
 * extension, or from the browser around the page, does not.
 *
 * @param {unknown} error
 */
function stopIfOurs(error) {
  const isOurs = error instanceof Error && /popslide\.js|wasm/.test(error.stack ?? "");
  if (isOurs || error instanceof WebAssembly.RuntimeError) stop("crashed");
}

async function play() {
  tell("loading");
  const module = await download().catch((error) => {
    console.error(error);
    stop(error instanceof WebAssembly.CompileError ? "tooOld" : "notLoaded");
  });
  if (!module) return;
  tell("starting");
  addEventListener("error", ({ error }) => stopIfOurs(error));
  addEventListener("unhandledrejection", ({ reason }) => stopIfOurs(reason));
  // winit would answer these from inside its own loop, and every move has been saved already.
  for (const type of ["pagehide", "pageshow"]) addEventListener(type, (event) => event.stopImmediatePropagation());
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
  await revealed;
  await fetchPacked("text.ttf").then(receiveFont).catch(console.warn);
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

const problem = obstacle();
if (problem) {
  stop(problem);
} else {
  play().catch((error) => {
    console.error(error);
    stop("crashed");
  });
}
