// What the game calls when it runs in a worker.

/** @type {(name: string, input: string, seconds: number) => string | undefined} */
export let run;

export function isWorker() {
  return typeof document === "undefined";
}

/** @param {typeof run} runJob */
export function serveWith(runJob) {
  run = runJob;
}

export function reportStep() {
  postMessage({ kind: "step" });
}
