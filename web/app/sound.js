// Plays what the game synthesises, a piece at a time. In silence the audio device is let go.

/** @typedef {(count: number) => Float32Array} Feed Gives that many samples, or fewer at the end. */

/** Seconds: the length of a piece, how far ahead pieces are made, and the wait before resting. */
const PIECE = 0.25;
const AHEAD = 0.5;
const REST_AFTER = 5;
/** The game's own rate. At another, each piece would be resampled alone, with clicks between. */
const sampleRate = 48_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {{ feed: Feed, volume: number, output?: GainNode } | undefined} */
let music;
let playing = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

/** A browser allows no sound before a key or a touch, and a phone wants one again after a call. */
export function listenForFirstTouch() {
  // A hidden page draws no frame, and so the game cannot stop the music itself.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) context?.suspend().catch(() => {});
    else if (context) rouse(context);
  });
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      context ??= new AudioContext({ sampleRate });
      rouse(context);
      if (music && !music.output) playMusic(music.feed, music.volume);
    }, { capture: true });
  }
}

/** @param {AudioContext} audio */
function rouse(audio) {
  // Firefox rejects one that is still pending when the page is left.
  if (!document.hidden) audio.resume().catch(() => {});
  clearTimeout(resting);
  resting = setTimeout(() => playing === 0 && audio.suspend(), REST_AFTER * 1000);
}

/**
 * Plays until `feed` ends, or the volume is 0.
 * @param {AudioContext} audio
 * @param {Feed} feed
 * @param {number} volume
 */
function play(audio, feed, volume) {
  const output = new GainNode(audio, { gain: volume });
  output.connect(audio.destination);
  let [next, hasEnded, pieces] = [0, false, 0];
  const fill = () => {
    while (!hasEnded && output.gain.value > 0 && next < audio.currentTime + AHEAD) {
      const samples = feed(PIECE * sampleRate);
      hasEnded = samples.length < PIECE * sampleRate;
      if (samples.length === 0) break;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(output);
      source.onended = () => {
        pieces -= 1;
        fill();
      };
      next = Math.max(next, audio.currentTime);
      source.start(next);
      next += PIECE;
      pieces += 1;
    }
    if (pieces === 0) {
      output.disconnect();
      playing -= 1;
      rouse(audio);
    }
  };
  playing += 1;
  rouse(audio);
  fill();
  return output;
}

/**
 * @param {Feed} feed
 * @param {number} volume
 */
export function playEffect(feed, volume) {
  if (context && !document.hidden) play(context, feed, volume);
}

/**
 * Music that has been paused, by a volume of 0, goes on where it stopped.
 * @param {Feed} feed
 * @param {number} volume
 */
export function playMusic(feed, volume) {
  music = { feed: music?.feed ?? feed, volume, output: music?.output };
  if (music.output) music.output.gain.value = volume;
  if (volume === 0) music.output = undefined;
  else if (context) music.output ??= play(context, music.feed, volume);
}
