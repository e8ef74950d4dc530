// Hands the game's jobs to Web Workers.
//
// Without shared memory, which would need special headers, a search can be stopped only by ending
// its worker, and with it the tables that the worker has made. So one that is recalled gets a moment to finish.

const MOST_WORKERS = 3;
const GRACE_MILLISECONDS = 2000;

/**
 * @typedef {object} Job
 * @property {number} ticket
 * @property {[string, string, number]} order
 * @property {() => void} onStep
 * @property {(output: string | undefined, hasCrashed: boolean) => void} onEnd
 *
 * @typedef {object} Hand
 * @property {Worker} worker
 * @property {Job} [job]
 * @property {ReturnType<typeof setTimeout>} [dismissal] set once its job is recalled
 */

/** @type {WebAssembly.Module} */
let program;
/** The oldest first, since it has most tables. @type {Hand[]} */
let hands = [];
/** @type {Job[]} */
let waiting = [];
let lastTicket = 0;

/** @param {WebAssembly.Module} module */
export function hire(module) {
  program = module;
  newHand();
}

function newHand() {
  /** @type {Hand} */
  const hand = { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }) };
  hand.worker.postMessage(program);
  hand.worker.onmessage = ({ data }) => {
    if (data.kind === "step") hand.job?.onStep();
    if (data.kind === "crash") dismiss(hand);
    if (data.kind !== "step") end(hand, data.output, data.kind === "crash");
  };
  hand.worker.onerror = (event) => {
    event.preventDefault();
    console.warn("a worker could not start, so the page searches by itself");
    dismiss(hand);
    end(hand, undefined, false);
  };
  hands.push(hand);
  return hand;
}

/** @param {Hand} hand */
function dismiss(hand) {
  clearTimeout(hand.dismissal);
  hand.worker.terminate();
  hands = hands.filter((other) => other !== hand);
}

/**
 * @param {Hand} hand
 * @param {string | undefined} output
 * @param {boolean} hasCrashed
 */
function end(hand, output, hasCrashed) {
  const { job, dismissal } = hand;
  clearTimeout(dismissal);
  hand.job = hand.dismissal = undefined;
  if (dismissal === undefined) job?.onEnd(output, hasCrashed);
  assign();
}

function freeHand() {
  const idle = hands.find((hand) => !hand.job);
  if (idle) return idle;
  const recalled = hands.findLast((hand) => hand.dismissal !== undefined);
  if (hands.length === MOST_WORKERS && recalled) dismiss(recalled);
  return hands.length < MOST_WORKERS ? newHand() : undefined;
}

function assign() {
  for (let hand; waiting.length > 0 && (hand = freeHand()); ) {
    hand.job = waiting.shift();
    hand.worker.postMessage(hand.job?.order);
  }
}

/**
 * @param {string} name
 * @param {string} input
 * @param {number} seconds
 * @param {Job["onStep"]} onStep
 * @param {Job["onEnd"]} onEnd
 */
export function send(name, input, seconds, onStep, onEnd) {
  waiting.push({ ticket: ++lastTicket, order: [name, input, seconds], onStep, onEnd });
  // By then the frame has ended, and has recalled whatever this job replaces.
  queueMicrotask(assign);
  return lastTicket;
}

/** @param {number} ticket */
export function recall(ticket) {
  waiting = waiting.filter((job) => job.ticket !== ticket);
  const hand = hands.find(({ job }) => job?.ticket === ticket);
  if (hand) {
    hand.dismissal = setTimeout(() => dismiss(hand), GRACE_MILLISECONDS);
    queueMicrotask(assign);
  }
}
