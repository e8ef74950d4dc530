import { test } from "node:test";
import { launch, profile, serve, until } from "./site.js";

const [browser, site] = [await launch(), await serve()];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Taps Next until the answer ends. */
async function follow(tab) {
  const next = await tab.shown(/^Move 1 of/).then(() => tab.shown("Next"));
  await tab.rested();
  const isDone = async () => (await tab.inspection()).texts.some(({ text }) => /^(Solved|Finished), /.test(text));
  await until("the end", async () => (await isDone()) || void (await tab.tap(next)));
}

/** A picture of one cell for each of `rows`' words, which `paint` draws. */
function picture(tab, rows, paint) {
  const draw = ([cells, body]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 720 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#20242c";
    pen.fillRect(0, 0, 480, 720);
    const side = 400 / cells[0].length;
    const paintCell = new Function(`return ${body}`)();
    cells.forEach((row, y) => row.forEach((cell, x) => paintCell(pen, cell, 40 + x * side, 120 + y * side, side)));
    return canvas.toDataURL().split(",")[1];
  };
  return tab.page.evaluate(draw, [rows.map((row) => row.split(" ")), String(paint)]).then((it) => Buffer.from(it, "base64"));
}

const PICTURES = {
  "Star Pop": [
    ["0 0 1 1 2 2", "0 3 1 2 2 0", "3 3 0 0 1 0", "1 2 2 0 1 3", "1 2 3 3 0 3", "0 0 1 1 0 2"],
    (pen, cell, x, y, side) => {
      pen.fillStyle = ["#e33", "#fc3", "#3b5", "#37e"][cell];
      pen.fillRect(x + 3, y + 3, side - 6, side - 6);
    },
  ],
  Numbers: [
    ["1 2 3 4", "5 0 7 8", "9 6 10 12", "13 14 11 15"],
    (pen, cell, x, y, side) => {
      if (cell === "0") return;
      pen.fillStyle = "#eed";
      pen.fillRect(x + 3, y + 3, side - 6, side - 6);
      Object.assign(pen, { fillStyle: "#222", font: "bold 48px sans-serif", textAlign: "center", textBaseline: "middle" });
      pen.fillText(cell, x + side / 2, y + side / 2);
    },
  ],
  // Each piece is its width and height, in its top left cell.
  Klotski: [
    ["12 12 12 12", "- - - -", "11 11 21 -", "22 - 0 11", "- - 0 11"],
    (pen, cell, x, y, side) => {
      pen.fillStyle = { 11: "#db8", 12: "#58c", 21: "#4a6", 22: "#c43" }[cell];
      if (cell.length === 2) pen.fillRect(x + 4, y + 4, side * cell[0] - 8, side * cell[1] - 8);
    },
  ],
};

for (const [puzzle, [rows, paint]] of Object.entries(PICTURES)) {
  test(`on a phone, ${puzzle} goes from a picture to its end`, async (t) => {
    const tab = await (await profile(t, browser, site, PHONE)).open();
    await tab.choose("Open…", "board.png", await picture(tab, rows, paint));
    await tab.shown("Which puzzle is this?");
    await tab.press(puzzle);
    await tab.shown(/drag the corners/);
    await tab.press("Solve");
    await follow(tab);
  });
}

test("on a phone, a board is entered with one tap for each tile", async (t) => {
  const tab = await (await profile(t, browser, site, PHONE)).open();
  await tab.press("Numbers");
  await tab.press("Solve my puzzle");
  for (const key of "1 2 3 4 5 6 Gap 8 9 10 7 11 13 14 15".split(" ")) await tab.press(key);
  await tab.press("Solve");
  await follow(tab);
});
