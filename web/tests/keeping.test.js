import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

const [browser, site] = [await launch(), await serve()];
const PAIRS = "11223344";
const FROM_THE_DESKTOP = new URL("../../crates/game/tests/fixtures/bundle-1/popslide.ron", import.meta.url);

async function choose(tab, button, name, buffer) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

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

test("a game that two tabs play on becomes two, and both keep their records", async (t) => {
  const { open } = await profile(t, browser, site);
  const first = await open("", PAIRS);
  await first.board();
  await first.pop();
  const second = await open("", PAIRS);
  assert.equal((await second.board()).moves, "1");
  await second.pop(2);
  await first.pop();
  assert.equal((await first.stored("games/star-pop/")).length, 2);
  for (const [tab, board] of [[first, "11"], [second, "111"]]) {
    await tab.page.evaluate((code) => (location.hash = code), board);
    await tab.board();
    await tab.tap(tab.cell(0, 0));
    await tab.logged("finished");
    await tab.rested();
  }
  const [[, records]] = await second.stored("records-star-pop");
  assert.equal(records.match(/result:/g).length, 2);
});

test("full storage is told, and what failed is written once there is room", async (t) => {
  const tab = await (await profile(t, browser, site)).open("", PAIRS);
  await tab.board();
  await tab.page.evaluate(() => {
    for (let [size, name] = [1 << 22, 0]; size >= 1; name++) {
      try {
        localStorage[`filler${name}`] = "x".repeat(size);
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await tab.tap(tab.cell(0, 0));
  await tab.keys("Control+y");
  await tab.page.evaluate(() => (location.hash = "11/22/33"));
  await tab.shown(/storage is full/);
  await tab.page.evaluate(() => localStorage.removeItem("filler0"));
  await until("both games", async () => (await tab.stored("games/")).length === 2);
});

test("a damaged entry is told, and left as it is", async (t) => {
  const { context, open } = await profile(t, browser, site);
  await context.addInitScript(() => location.host && (localStorage["popslide/records-star-pop.ron"] ??= "(vers"));
  const tab = await open("", "11");
  await tab.board();
  await tab.shown(/records-star-pop\.ron/);
  await tab.tap(tab.cell(0, 0));
  await tab.logged("finished");
  const records = Object.fromEntries(await tab.stored("records"));
  assert.equal(records["popslide/records-star-pop.ron"], "(vers");
  assert.match(records["popslide/records-star-pop.1.ron"], /result:/);
});

test("where storage is refused that is told, and progress still travels by file", async (t) => {
  const refusing = await profile(t, browser, site);
  await refusing.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  const tab = await refusing.open();
  await tab.shown(/store nothing/);
  await tab.press("Progress");
  const desktop = await readFile(FROM_THE_DESKTOP);
  await choose(tab, "Merge from a file…", "进度.ron", desktop);
  await tab.shown("Merged the progress in 进度.ron.");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export to a file…")]);
  assert.match(download.suggestedFilename(), /^popslide-.*\.ron$/);

  const exported = await readFile(await download.path());
  await tab.page.close();
  const other = await (await profile(t, browser, site)).open();
  await choose(other, "Open…", "back.ron", exported);
  await other.shown("Merged the progress in back.ron.");
  assert.equal((await other.stored()).filter(([name]) => !name.includes("settings")).length, desktop.toString().match(/\.ron": /g).length);
  await other.press("Continue");
  assert.notEqual((await other.board()).moves, "0");
});
