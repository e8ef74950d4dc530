import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

const [browser, site] = [await launch(), await serve()];

test("a profile that asks for full screen starts where there is none", async (t) => {
  const { context, open } = await profile(t, browser, site);
  await context.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
    if (location.host) localStorage["popslide/settings.ron"] = "(version: 1, data: (full_screen: true, reduced_motion: true))";
  });
  const tab = await open("", "112233");
  await tab.board();
  await tab.keys("F11", "Escape");
  await tab.press("Settings");
  await tab.shown("Language");
  assert.ok((await tab.inspection()).texts.every(({ text }) => text !== "Full screen"));
});

test("full screen is the whole page's", async (t) => {
  const tab = await (await profile(t, browser, site)).open("", "112233");
  await tab.board();
  await tab.keys("Escape");
  await tab.press("Settings");
  const { y } = await tab.shown("Full screen");
  await tab.rested();
  const { x } = await tab.shown("Off");
  const TO_ARROW = 84;
  await tab.tap({ x: x + TO_ARROW, y });
  await until("full screen", () => tab.page.evaluate(() => document.fullscreenElement === document.documentElement));
});

test("a crash offers an export, which merges", async (t) => {
  const { context, open } = await profile(t, browser, site, { expectsFaults: true });
  const level = '(version: 1, puzzle: "star-pop", levels: [(name: (en: "星 \\"空\\""), board: "11")])';
  await context.addInitScript((text) => location.host && (localStorage["popslide/levels/a.ron"] = `1 text\n${text}`), level);
  const tab = await open("", "11");
  await tab.board();
  await tab.tap(tab.cell(0, 0));
  await until("the result", async () => (await tab.stored("entries", "Finish")).length);
  await tab.page.evaluate(() => (WebGL2RenderingContext.prototype.bindFramebuffer = undefined));
  await tab.keys("Escape");
  await tab.page.getByText("stopped unexpectedly").waitFor();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.getByText("Export my progress").click()]);

  const other = await (await profile(t, browser, site)).open();
  await other.choose("Open…", "rescued.ron", await readFile(await download.path()));
  await other.shown("Merged the progress in rescued.ron.");
  assert.equal((await other.stored("entries", "Finish")).length, 1);
  await until("the level", async () => (await other.stored("files")).includes(level));
});

test("the player is told once that the browser may clear the progress", async (t) => {
  const { context, open } = await profile(t, browser, site);
  await context.addInitScript(() => location.host && (StorageManager.prototype.persist = async () => !(globalThis.wasAsked = true)));
  const tab = await open("", "11");
  await tab.board();
  assert.equal(await tab.page.evaluate(() => globalThis.wasAsked), undefined);
  await tab.tap(tab.cell(0, 0));
  await tab.logged("finished");
  await tab.page.goBack();
  await tab.press("Star Pop");
  await tab.shown(/may clear your progress/);
  await tab.page.reload();
  await until("the question", () => tab.page.evaluate(() => globalThis.wasAsked));
  await tab.rested();
  assert.ok((await tab.inspection()).texts.every(({ text }) => !text.includes("may clear")));
});
