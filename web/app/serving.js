// What the game calls when it runs in a worker.

/** @type {(runner: number, work: number, input: string, seconds: number) => string | undefined} */
export let run;

export function isWorker() {
  return typeof document === "undefined";
}

/** @param {typeof run} runErrand */
export function serveWith(runErrand) {
  run = runErrand;
}

export function reportStep() {
  postMessage({ kind: "step" });
}
