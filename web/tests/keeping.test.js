import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

const [browser, site] = [await launch(), await serve()];
const PAIRS = "11223344";
const FROM_THE_DESKTOP = new URL("../../crates/game/tests/fixtures/bundle-1/popslide.ron", import.meta.url);

const OLD_FOLDER = new URL("../../crates/game/tests/fixtures/folder-477814c/", import.meta.url);

test("a reload goes on with the game", async (t) => {
  const tab = await (await profile(t, browser, site)).open("", PAIRS);
  await tab.board();
  await tab.pop();
  await tab.page.reload();
  assert.equal((await tab.board()).moves, "1");
  await tab.keys("Control+z");
  await tab.page.reload();
  assert.equal((await tab.board()).moves, "0");
});

async function finish(tab, board) {
  await tab.page.evaluate((code) => (location.hash = code), board);
  await tab.board();
  await tab.tap(tab.cell(0, 0));
  await tab.logged("finished");
}

async function toTitle(tab) {
  await tab.keys("Escape");
  await tab.press("Leave");
  await tab.keys("Escape");
  await tab.shown("Open…");
}

async function exported(tab) {
  await tab.press("Progress");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export to a file…")]);
  assert.match(download.suggestedFilename(), /^popslide-.*\.ron$/);
  await tab.keys("Escape");
  return readFile(await download.path());
}

test("a tab that holds an older state of a game takes up the newer one, and sees the other's results", async (t) => {
  const { open } = await profile(t, browser, site);
  const first = await open("", PAIRS);
  await first.board();
  await first.pop();
  const second = await open("", PAIRS);
  assert.equal((await second.board()).moves, "1");
  await toTitle(second);
  await first.pop();
  await first.pop();
  await finish(first, "11");
  await until("the result", async () => (await first.stored("entries", "Finish")).length);
  await first.page.close();

  await second.press("Continue");
  assert.equal((await second.board()).moves, "3");
  await until("one state", async () => (await second.stored("entries", "Some(Game(")).length === 1);
  await toTitle(second);
  assert.match(String(await exported(second)), /fact:Finish/);
});

test("a full browser is told, exports what it could not write, and can be emptied", async (t) => {
  const { context, open } = await profile(t, browser, site);
  // As a browser does it: the whole transaction fails, if it adds anything.
  await context.addInitScript(() => {
    const add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = function (row) {
      if (globalThis.isFull) throw new DOMException("", "QuotaExceededError");
      return add.call(this, row);
    };
  });
  const tab = await open();
  await finish(tab, "11");
  await until("the replay", async () => (await tab.stored("entries", "Replay")).length === 1);
  await tab.page.evaluate(() => (globalThis.isFull = true));
  await finish(tab, "111");
  await tab.shown(/storage is full/);
  await toTitle(tab);
  assert.equal(String(await exported(tab)).match(/fact:Finish/g).length, 2);
  await tab.press("Progress");
  await tab.choose("Merge from a file…", "more.ron", await readFile(FROM_THE_DESKTOP));
  await tab.shown(/^Nothing was merged/);
  await tab.keys("Escape");

  await tab.press("Star Pop");
  await tab.press("Progress");
  await tab.press("Games");
  await tab.press("Delete");
  await tab.keys("Enter");
  await until("room", async () => (await tab.stored("entries", "Replay")).length === 0);
  await tab.page.evaluate(() => (globalThis.isFull = false));
  await until("both results", async () => (await tab.stored("entries", "Finish")).length === 2);
});

test("what an earlier release left in local storage opens whole, and stays as it is", async (t) => {
  const { context, open } = await profile(t, browser, site);
  const names = (await readdir(OLD_FOLDER, { recursive: true })).filter((name) => /(?<!settings)\.ron$/.test(name));
  const read = async (name) => [`popslide/${name}`, `1 text\n${await readFile(new URL(name, OLD_FOLDER))}`];
  const files = [...(await Promise.all(names.map(read))), ["popslide/lessons-numbers.ron", "(vers"]];
  await context.addInitScript((all) => location.host && all.forEach(([key, text]) => (localStorage[key] ??= text)), files);
  const tab = await open();
  await tab.shown(/lessons-numbers\.ron/);
  await tab.press("Klotski");
  await tab.press("Levels");
  await tab.press("My levels");
  await tab.press("…");
  await tab.press("Delete");
  await until("the deletion", async () => (await tab.stored("entries", "FormerLevel(Some")).length);

  await tab.page.reload();
  await tab.ready();
  const finished = names.filter((name) => name.startsWith("finished"));
  assert.equal((await tab.stored("entries", "fact:Finish")).length, finished.length);
  assert.deepEqual(await tab.page.evaluate((all) => all.map(([key]) => [key, localStorage[key]]), files), files);
  await tab.press("Levels");
  await tab.press("Bin");
  await tab.press("Choose it to get it back");
  await tab.shown(/among your levels again/);
});

test("a day's marks are those of the desktop", async (t) => {
  const { context, open } = await profile(t, browser, site);
  const day = `"daily/2026-12-25": (title: (), records: [(game: 1, result: 9, seconds: 9, date: "2026-12-25T10:00:00Z", coach: false, hints: false)])`;
  const store = (table) => location.host && (localStorage["popslide/records-star-pop.ron"] ??= `(version: 1, data: {${table}})`);
  await context.addInitScript(store, day);
  const tab = await open();
  await tab.press("Star Pop");
  await tab.press("Daily");
  assert.match(await until("the marks", async () => (await tab.stored("entries", 'DayMarks(day:"2026-12-25'))[0]), /marks:\(655,2648,3310\)/);
});

test("the time for which a tab is hidden is not put on the clock", async (t) => {
  const tab = await (await profile(t, browser, site)).open("puzzle=numbers&seed=7");
  await tab.board();
  await tab.keys("ArrowUp", "ArrowDown");
  // A hidden tab gets no frames, and so cannot stop its clock.
  const began = await tab.page.evaluate(() => {
    const hide = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    const now = Date.now();
    hide(true);
    while (Date.now() < now + 20_000);
    hide(false);
    return now;
  });
  await tab.keys("Escape");
  await tab.shown("Paused");
  await tab.rested();
  const [, milliseconds] = /milliseconds:(\d+)/.exec((await tab.stored("entries", "Some(Game(")).at(-1));
  assert.ok(Number(milliseconds) < Date.now() - began - 10_000, milliseconds);
});

test("where storage is refused that is told, and progress still travels by file", async (t) => {
  const refusing = await profile(t, browser, site);
  await refusing.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
    Object.defineProperty(globalThis, "indexedDB", { get });
  });
  const tab = await refusing.open();
  await tab.shown(/store nothing/);
  await tab.press("Progress");
  const desktop = await readFile(FROM_THE_DESKTOP);
  await tab.choose("Merge from a file…", "进度.ron", desktop);
  await tab.shown("Merged the progress in 进度.ron.");
  await tab.keys("Escape");
  const file = await exported(tab);
  await tab.page.close();
  const other = await (await profile(t, browser, site)).open();
  await other.choose("Open…", "back.ron", file);
  await other.shown("Merged the progress in back.ron.");
  assert.equal((await other.stored("entries")).length + (await other.stored("files", "levels:")).length, String(file).match(/^\(id:/gm).length);
  await other.press("Continue");
  assert.notEqual((await other.board()).moves, "0");
});
