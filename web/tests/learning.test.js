import { test } from "node:test";
import { launch, profile, serve } from "./site.js";

const [browser, site] = [await launch(), await serve()];

test("a lesson is shown and training is dealt", async (t) => {
  const tab = await (await profile(t, browser, site)).open();
  await tab.press("Klotski");
  await tab.press("Learn");
  await tab.press("Keep the gaps together");
  await tab.shown("Next move");
  await tab.keys("Space", "Space", "Space");
  await tab.press("Next position");
  await tab.shown(/^3 moves/);
  await tab.keys("Escape");
  await tab.shown("Turn the gaps");
  await tab.press("Training");
  await tab.press("Train");
  await tab.shown(/^Lead Cao Cao out in/);
});
