// A plain file server with the site in a subfolder, and a browser to visit it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const ROOT = path.resolve(import.meta.dirname, "../../dist/web");
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

export const CLASSIC = "BAAC/BAAC/DEEF/DGHF/I..J";

/** `hook` goes at the top of the page. The site is the one in `root`, until `upgrade` is called. */
export async function serve({ hook = "", root = ROOT } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = path.join(root, pathname.slice(FOLDER.length) || "index.html");
    const body = pathname.startsWith(FOLDER) && (await readFile(file).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(body && file.endsWith(".html") ? String(body).replace("<head>", `<head>${hook}`) : body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  server.unref();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, close, upgrade: () => (root = ROOT) };
}

export async function launch(...flags) {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((file) => existsSync(file)),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
  after(() => browser.close());
  return browser;
}

export async function until(what, find) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** A browser profile that is closed after the test, which fails on any error or outside request. */
export async function profile(test, browser, site, { expectsFaults = false, ...options } = {}) {
  const viewport = { width: 800, height: 600 };
  const context = await browser.newContext({ viewport, locale: "en-GB", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE);
  // Without a graphics card, every frame of an animation is slow.
  await context.addInitScript(() => {
    const settings = "(version: 1, data: (reduced_motion: true, music_volume: 0))";
    if (location.host) localStorage["popslide/settings.ron"] ??= settings;
  });
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (line) => /could not start|panicked/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    const isOurs = request.url().startsWith(site.address) || request.url() === new URL("/favicon.ico", site.address).href;
    if (request.url().startsWith("http") && !isOurs) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    if (!expectsFaults) assert.deepEqual(faults, []);
  });
  const open = async (query = "", code = "") => {
    const tab = new Tab(await context.newPage(), options.hasTouch);
    await tab.page.goto(`${site.address}index.html?inspect&${query}${code && `#${code}`}`);
    await tab.ready();
    return tab;
  };
  return { context, open };
}

export class Tab {
  lines = [];

  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
    page.on("console", (line) => this.lines.push(line.text()));
  }

  async ready() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** Takes the next line of the console that begins with `word`, as its fields. */
  async logged(word) {
    const place = await until(`"${word}"`, () => this.lines.findIndex((line) => line.startsWith(word)) + 1);
    return Object.fromEntries(this.lines.splice(0, place).at(-1).split(" ").map((field) => field.split("=")));
  }

  async board() {
    this.started = await this.logged("started");
    await this.frames(2);
    return this.started;
  }

  cell(row, column) {
    const { left, top, cell } = this.started;
    return { x: Number(left) + (column + 0.5) * cell, y: Number(top) + (row + 0.5) * cell };
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  inspection() {
    return this.page.evaluate(() => globalThis.inspection ?? { frames: 0, texts: [] });
  }

  /** The frontmost text that is `words`, or matches them, once one shows. */
  async shown(words) {
    const matches = ({ text }) => (words instanceof RegExp ? words.test(text) : text === words);
    return until(words, async () => (await this.inspection()).texts.findLast(matches));
  }

  async tap({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(3);
  }

  async press(label) {
    // A dialog glides in.
    let last;
    await until(`${label} to rest`, async () => {
      const [before, now] = [last, await this.shown(label)];
      last = now;
      await this.frames(3);
      return before?.x === now.x && before?.y === now.y;
    });
    // A tap that follows another closely, on a button that has just appeared, is not taken.
    await sleep(450);
    await this.tap(last);
  }

  async choose(button, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** The texts in one store of the database, `entries` or `files`, that have `words`. */
  stored(store, words = "") {
    const read = async ([name, part]) => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("popslide"));
      const rows = await resultOf(database.transaction(name).objectStore(name).getAll());
      database.close();
      const texts = rows.map(({ body, bytes }) => body ?? new TextDecoder().decode(bytes ?? undefined));
      return texts.filter((text) => text.includes(part));
    };
    return this.page.evaluate(read, [store, words]);
  }

  /** Pops the first group of a board of one row, and waits for the rest to close up. */
  async pop(column = 0) {
    await this.tap(this.cell(0, column));
    await this.rested();
  }

  async rested() {
    await until("the game to rest", async () => {
      const { frames } = await this.inspection();
      await sleep(500);
      await this.frames(2);
      return frames === (await this.inspection()).frames;
    });
  }
}
