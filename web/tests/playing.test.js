import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CLASSIC, Tab, launch, profile, serve, until } from "./site.js";

const [browser, site] = [await launch(), await serve()];

/** What `popslide-cli generate` makes of seed 7. */
const SEEDS = {
  klotski: "BCCD/BE.D/FAAG/HAAG/IJJ.",
  numbers: "3 8 14 9/6 10 15 12/1 11 0 5/4 2 7 13",
  "star-pop": "3551542412/2442211221/4124112514/5323121443/5351245223/4251424221/2411413531/5132334551/3523424332/1212313551",
};

for (const [puzzle, board] of [
  ["star-pop", "1122/1332/2311"],
  ["klotski", "BAAC/BAAC/D..F/D..F/I..J"],
  ["numbers", "1 2 3 4/5 6 7 8/9 0 10 12/13 14 11 15"],
]) {
  test(`a link opens ${puzzle}, which the solver finishes and the coach reviews`, async (t) => {
    const tab = await (await profile(t, browser, site)).open("", board);
    assert.equal((await tab.board()).puzzle, puzzle);
    await tab.keys("p");
    assert.equal((await tab.logged("finished")).puzzle, puzzle);
    await tab.press("Review");
    await tab.shown(/^No better line was found/);
  });
}

test("searches run in a worker, and an untouched board does nothing", async (t) => {
  const { context, open } = await profile(t, browser, site);
  await context.addInitScript(() => {
    const Real = Worker;
    globalThis.answers = [];
    globalThis.Worker = class extends Real {
      constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => globalThis.answers.push(data.output));
      }
    };
  });
  await context.addInitScript(() => location.host && localStorage.clear());
  const tab = await open("puzzle=star-pop&seed=7");
  await tab.board();
  const lines = () => tab.page.evaluate(() => globalThis.answers.filter((it) => it?.includes("Line")).length);
  await until("three rounds of search", async () => (await lines()) === 3);
  await tab.rested();

  const session = await context.newCDPSession(tab.page);
  await session.send("Performance.enable");
  const work = async () => [
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value,
  ];
  const [{ frames }, before] = [await tab.inspection(), await work()];
  await sleep(5000);
  assert.deepEqual(await work(), before);
  assert.equal((await tab.inspection()).frames, frames);
});

test("a seed gives the board that it gives on the desktop", async (t) => {
  const { open } = await profile(t, browser, site, { permissions: ["clipboard-read", "clipboard-write"] });
  for (const [puzzle, board] of Object.entries(SEEDS)) {
    const tab = await open(`puzzle=${puzzle}&seed=7`);
    await tab.board();
    await tab.keys("Escape");
    await tab.press("Share");
    await tab.press("Copy as board text");
    await tab.shown(/^Copied/);
    const text = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(text.replace(/[\s/]/g, "").includes(board.replace(/[ /]/g, "")), text);
    await tab.page.close();
  }
});

test("a shared link is pasted by key and by button, and a bad link is named", async (t) => {
  const { open } = await profile(t, browser, site, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await open("", CLASSIC);
  await tab.board();
  await tab.keys("Escape");
  await tab.press("Share");
  await tab.press("Copy a link");
  await tab.shown(/^Copied/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.includes("#PS1:klotski:"), link);
  await tab.press("Paste");
  assert.equal((await tab.board()).puzzle, "klotski");

  await tab.page.evaluate(() => (location.hash = "1122"));
  assert.equal((await tab.board()).puzzle, "star-pop");
  await tab.keys("Control+v");
  assert.equal((await tab.board()).puzzle, "klotski");
  await tab.page.evaluate(() => (location.hash = "PS1:klotski:AAAA"));
  await tab.shown(/^Cannot open the link/);
});

test("a link that two puzzles can read asks which is meant", async (t) => {
  const tab = await (await profile(t, browser, site)).open("", "1122/1133/4455");
  await tab.shown("Which puzzle is this?");
  await tab.press("Klotski");
  assert.equal((await tab.board()).puzzle, "klotski");
});

test("a pop is heard", async (t) => {
  const { context, open } = await profile(t, browser, site);
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      const loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
      this.addEventListener("ended", () => (globalThis.heard ||= loudest > 0.01));
      globalThis.audio = this.context;
      start.call(this, time);
    };
  });
  const tab = await open("", "112233");
  await tab.board();
  await tab.pop();
  await until("a sound", () => tab.page.evaluate(() => globalThis.heard));
  await until("silence", () => tab.page.evaluate(() => globalThis.audio.state === "suspended"));
});

test("after one visit it can be installed, and plays with the server gone", async (t) => {
  const own = await serve();
  const { context, open } = await profile(t, browser, own, { serviceWorkers: "allow" });
  const first = await open();
  await until("the service worker", () => first.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const session = await context.newCDPSession(first.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await first.page.close();
  own.close();

  const tab = new Tab(await context.newPage());
  await tab.page.goto(`${own.address}#1122`);
  await tab.board();
  await tab.keys("p");
  await tab.logged("finished");
});

test("the page says what keeps the game from running", async (t) => {
  const { context } = await profile(t, browser, site);
  const says = async (words, prepare) => {
    const page = await context.newPage();
    await prepare(page);
    await page.goto(site.address);
    await page.getByText(words).waitFor();
  };
  await says("needs WebGL 2", (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)));
  await says("needs WebAssembly", (page) => page.addInitScript(() => delete globalThis.WebAssembly));
  await says("could not be loaded", (page) => page.route("**/*.wasm.xz", (route) => route.abort()));
  await says("too old", (page) =>
    page.addInitScript(() => (WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError()))),
  );
  await says("Loading", (page) => page.route("**/*.wasm.xz", () => {}));
});
