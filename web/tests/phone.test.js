import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

// Emulation alone would not change what the canvas is told of its pixels.
const RATIO = 2;
const [browser, site] = [await launch(`--force-device-scale-factor=${RATIO}`), await serve()];
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: RATIO, hasTouch: true, isMobile: true };

async function canvasIs(tab, x, y, width, height) {
  const measure = () => {
    const canvas = document.querySelector("canvas");
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return [x, y, width, height, canvas.width, canvas.height].join();
  };
  const wanted = [x, y, width, height, width * RATIO, height * RATIO].join();
  await until(`a canvas of ${wanted}`, async () => (await tab.page.evaluate(measure)) === wanted);
}

test("the canvas fills the safe area with every pixel, either way up", async (t) => {
  const { context, open } = await profile(t, browser, site, PHONE);
  const tab = await open();
  await canvasIs(tab, 0, 0, 360, 640);
  const session = await context.newCDPSession(tab.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
  await canvasIs(tab, 0, 40, 360, 580);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40 } });
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await canvasIs(tab, 40, 0, 600, 360);
});

test("each puzzle is finished by touch", async (t) => {
  const { context, open } = await profile(t, browser, site, PHONE);
  const tab = await open("", "1122");
  await tab.board();
  await tab.pop();
  await tab.tap(tab.cell(0, 0));
  await tab.logged("finished");

  await tab.page.evaluate(() => (location.hash = "1 2 3 4/5 6 7 8/9 10 0 11"));
  await tab.board();
  await tab.tap(tab.cell(2, 3));
  await tab.logged("finished");

  await tab.page.evaluate(() => (location.hash = "BAAC/BAAC/D..F/D..F/I..J"));
  await tab.board();
  const session = await context.newCDPSession(tab.page);
  for (const [type, row] of [["touchStart", 1], ["touchMove", 2], ["touchMove", 3], ["touchMove", 4], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: row ? [tab.cell(row, 1)] : [] });
    await tab.frames(3);
  }
  assert.equal((await tab.logged("finished")).moves, "1");
});

test("Back closes a dialog, leaves the board and its menu, and then the site", async (t) => {
  const { context, open } = await profile(t, browser, site, PHONE);
  const tab = await open("puzzle=star-pop&seed=7");
  const session = await context.newCDPSession(tab.page);
  const depth = (wanted) => until(`depth ${wanted}`, () => tab.page.evaluate((it) => (history.state?.depth ?? 0) === it, wanted));
  // The mouse's own button, since Chrome skips some entries for it that `history.back()` does not.
  const back = async () => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, button: "back", x: 5, y: 5, clickCount: 1 });
    }
  };
  await tab.board();
  await tab.keys("Escape");
  await tab.shown("Resume");
  await back();
  await until("the board", async () => (await tab.inspection()).texts.every(({ text }) => text !== "Resume"));
  // Closing a dialog in the game takes its entry out of the history too.
  await tab.keys("Escape");
  await depth(3);
  await tab.press("Resume");
  await depth(2);
  await back();
  await tab.shown("Solve my puzzle");
  await back();
  await tab.shown("Open…");
  await Promise.all([tab.page.waitForURL("about:blank"), back()]);
});

test("a level is named with the phone's keyboard", async (t) => {
  const { context, open } = await profile(t, browser, site, PHONE);
  const tab = await open("", "1122/1122");
  await tab.board();
  await tab.keys("Escape");
  await tab.press("Share");
  await tab.press(/^Edit/);
  await tab.press("Save");
  await tab.page.locator("#field").tap();
  await tab.page.locator("#field").selectText();
  const session = await context.newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "xingkong", selectionStart: 8, selectionEnd: 8 });
  await tab.frames(3);
  await session.send("Input.insertText", { text: "星空 p" });
  await tab.keys("Enter");
  const level = await until("the level", async () => (await tab.stored("files", "levels:"))[0]);
  assert.match(level, /"星空 p"/);
  await tab.page.locator("#field").waitFor({ state: "hidden" });
});
