import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DRIVERS, HOOK, drive } from "./driven.js";
import { serve, until } from "./site.js";

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`${name} plays, resumes, solves, goes back and works offline`, async (t) => {
    const [site, browser] = [await serve({ hook: HOOK }), await drive(t, driver)];
    const began = Date.now();
    await browser.go(`${site.address}index.html?inspect#11223344`);
    const { left, top, cell } = await browser.logged("started");
    t.diagnostic(`the first board was ready after ${Date.now() - began} ms`);
    await sleep(1000);
    await browser.click(Number(left) + cell / 2, Number(top) + cell / 2);
    await until("the service worker", () => browser.run(() => navigator.serviceWorker.controller !== null));
    await sleep(2000);
    assert.deepEqual(await browser.run(() => globalThis.heard.faults), []);

    site.close();
    // WebDriver's own refresh goes round the service worker.
    await browser.run(() => void setTimeout(() => location.reload()));
    assert.equal((await browser.logged("started")).moves, "1");
    await sleep(1000);
    await browser.key("p");
    assert.equal((await browser.logged("finished")).remaining, "0");
    // WebKit's Back passes over the screens behind a link, since no touch opened them.
    await browser.run(() => history.back());
    await browser.shown(/^Solve my puzzle$/);
    await sleep(1000);
    const { x, y } = await browser.shown(/^Progress$/);
    await browser.click(x, y);
    await browser.shown(/^Achievements$/);
    await browser.back();
    await browser.shown(/^Solve my puzzle$/);
    assert.deepEqual(await browser.run(() => globalThis.heard.faults), []);
  });
}
