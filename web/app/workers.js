// Hands the game's errands to Web Workers.
//
// Without shared memory, which would need special headers, a search can be stopped only by ending
// its worker, and with it the tables that the worker has made. So one that is recalled gets a moment to finish.

const MOST_WORKERS = 3;
const GRACE_MILLISECONDS = 2000;

/**
 * @typedef {object} Errand
 * @property {number} ticket
 * @property {[number, number, string, number]} order
 * @property {() => void} onStep
 * @property {(output: string | undefined, hasCrashed: boolean) => void} onEnd
 *
 * @typedef {object} Hand
 * @property {Worker} worker
 * @property {Errand} [errand]
 * @property {ReturnType<typeof setTimeout>} [dismissal] set once its errand is recalled
 */

/** @type {WebAssembly.Module} */
let program;
/** The oldest first, since it has most tables. @type {Hand[]} */
let hands = [];
/** @type {Errand[]} */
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
    if (data.kind === "step") hand.errand?.onStep();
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
  const { errand, dismissal } = hand;
  clearTimeout(dismissal);
  hand.errand = hand.dismissal = undefined;
  if (dismissal === undefined) errand?.onEnd(output, hasCrashed);
  assign();
}

function freeHand() {
  const idle = hands.find((hand) => !hand.errand);
  if (idle) return idle;
  const recalled = hands.findLast((hand) => hand.dismissal !== undefined);
  if (hands.length === MOST_WORKERS && recalled) dismiss(recalled);
  return hands.length < MOST_WORKERS ? newHand() : undefined;
}

function assign() {
  for (let hand; waiting.length > 0 && (hand = freeHand()); ) {
    hand.errand = waiting.shift();
    hand.worker.postMessage(hand.errand?.order);
  }
}

/**
 * @param {number} runner
 * @param {number} work
 * @param {string} input
 * @param {number} seconds
 * @param {Errand["onStep"]} onStep
 * @param {Errand["onEnd"]} onEnd
 */
export function send(runner, work, input, seconds, onStep, onEnd) {
  waiting.push({ ticket: ++lastTicket, order: [runner, work, input, seconds], onStep, onEnd });
  // By then the frame has ended, and has recalled whatever this errand replaces.
  queueMicrotask(assign);
  return lastTicket;
}

/** @param {number} ticket */
export function recall(ticket) {
  waiting = waiting.filter((errand) => errand.ticket !== ticket);
  const hand = hands.find(({ errand }) => errand?.ticket === ticket);
  if (hand) {
    hand.dismissal = setTimeout(() => dismiss(hand), GRACE_MILLISECONDS);
    queueMicrotask(assign);
  }
}
