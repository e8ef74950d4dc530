import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, profile, serve } from "./site.js";

const [browser, site] = [await launch(), await serve()];
/** By their places in the browser's standard layout. */
const [A, RIGHT] = [0, 15];

function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  const pad = { id: "A pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  // The game takes a copy to compare with the next.
  navigator.getGamepads = () => [structuredClone(pad)];
  globalThis.setButton = (index, pressed) => (buttons[index] = { pressed, touched: pressed, value: Number(pressed) });
  dispatchEvent(new Event("gamepadconnected"));
}

test("a pad that is plugged in during a game finishes it", async (t) => {
  const tab = await (await profile(t, browser, site)).open("puzzle=star-pop", "2111");
  await tab.board();
  await tab.rested();
  await tab.page.evaluate(plugIn);
  await tab.frames(6);
  for (const button of [RIGHT, A]) {
    for (const pressed of [true, false]) {
      await tab.page.evaluate((state) => globalThis.setButton(...state), [button, pressed]);
      await tab.frames(3);
    }
  }
  assert.equal((await tab.logged("finished")).remaining, "1");
  await tab.shown(/^A.Choose/);
});

test("a page that is not in front draws nothing, and takes nothing from a pad", async (t) => {
  const tab = await (await profile(t, browser, site)).open("puzzle=star-pop", "1112");
  await tab.board();
  await tab.page.evaluate(plugIn);
  await tab.frames(6);
  await tab.page.evaluate(() => document.querySelector("canvas").blur());
  await tab.rested();
  for (const pressed of [true, false, true, false]) {
    await tab.page.evaluate((state) => globalThis.setButton(...state), [A, pressed]);
    await tab.frames(3);
  }
  await tab.page.evaluate(() => document.querySelector("canvas").focus());
  await tab.frames(10);
  assert.ok(tab.lines.every((line) => !line.startsWith("finished")));
});
