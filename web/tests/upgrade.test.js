import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

const browser = await launch();
const root = process.env.RELEASED_SITE;
const storage = (tab) => tab.page.evaluate(() => Object.entries(localStorage).sort());
const release = (tab) => tab.page.evaluate(() => /app-\w+/.exec(document.documentElement.innerHTML)[0]);

test("progress made on the site of 477814c is there after an upgrade, offline too", async (t) => {
  assert.ok(root, "RELEASED_SITE names the site of 477814c, which scripts/test-ports builds");
  const site = await serve({ root });
  const { context, open } = await profile(t, browser, site, { serviceWorkers: "allow" });
  const old = await open("", "11");
  await old.board();
  await old.tap(old.cell(0, 0));
  await old.logged("finished");
  await old.page.evaluate(() => (location.hash = "11223344"));
  await old.board();
  await old.pop();
  await until("the service worker", () => old.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const [before, oldRelease] = [await storage(old), await release(old)];

  site.upgrade();
  await old.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the new release", () => old.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
  await old.page.close();
  site.close();
  // The icon is a page of the site that starts no game.
  await until("the old release to go", async () => {
    const page = await context.newPage();
    await page.goto(`${site.address}icon.svg`).catch(() => {});
    const kept = await page.evaluate(() => globalThis.caches?.keys()).catch(() => {});
    await page.close();
    return kept?.length === 1;
  });

  const tab = await open();
  assert.notEqual(await release(tab), oldRelease);
  await tab.press("Continue");
  assert.equal((await tab.board()).moves, "1");
  await until("the result", async () => (await tab.stored("entries", "fact:Finish")).length === 1);
  const after = new Map(await storage(tab));
  for (const [key, text] of before) assert.equal(after.get(key), text, key);
});
