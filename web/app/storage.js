// Files in local storage, which is written at once and shared by every tab.
//
// A key is a path. A value is the time of writing, a space, "text" or "bytes", a newline, and the
// contents: UTF-8 as text, and anything else as one character for each byte.

/** Where the browser refuses storage, files last as long as the page. @type {Map<string, string>} */
const fleeting = new Map();

function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
function entry(path) {
  const value = storage()?.getItem(path) ?? fleeting.get(path);
  if (value === undefined) return undefined;
  // What has no heading is damaged, and is given whole for the game to report.
  const [heading = "", time = "0", form = "text"] = /^(\d+) (text|bytes)\n/.exec(value) ?? [];
  return { time: Number(time), form, contents: value.slice(heading.length) };
}

/** @param {Uint8Array} bytes */
function encoded(bytes) {
  try {
    return `text\n${new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes)}`;
  } catch {
    return `bytes\n${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`;
  }
}

export function isLasting() {
  return storage() !== undefined;
}

/** @param {string} path */
export function read(path) {
  const found = entry(path);
  if (found?.form === "bytes") return Uint8Array.from(found.contents, (letter) => letter.charCodeAt(0));
  return found && new TextEncoder().encode(found.contents);
}

/** @param {string} path */
export function modified(path) {
  return entry(path)?.time ?? 0;
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {boolean} whether there was room
 */
export function write(path, bytes) {
  const value = `${Date.now()} ${encoded(bytes)}`;
  const lasting = storage();
  try {
    if (lasting) lasting.setItem(path, value);
    else fleeting.set(path, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} path */
export function remove(path) {
  const existed = entry(path) !== undefined;
  storage()?.removeItem(path);
  fleeting.delete(path);
  return existed;
}

/** @param {string} folder */
export function list(folder) {
  const start = folder.replace(/\/?$/, "/");
  const paths = [...Object.keys(storage() ?? {}), ...fleeting.keys()];
  return paths.filter((path) => path.startsWith(start) && !path.includes("/", start.length));
}
