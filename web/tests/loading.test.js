// The game begins with a part of its code, and fetches the rest, its coaches and its pictures later.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Site, UPRIGHT } from "./player.js";

const MOST_BYTES = 1_150_000;

const site = await Site.start();
after(() => site.stop());

/** Holds back the rest of the code, unless the game demands it. Returns a list of those demands. */
async function holdBackTheRest(context) {
  const demands = [];
  await context.route("**/rest.wasm", (route) => {
    if (route.request().resourceType() !== "xhr") return;
    demands.push(route.request().url());
    return route.continue();
  });
  return demands;
}

// None of these links is among those that the build rehearses.
for (const [link, key, before, moved] of [
  ["#game=colors&seed=7&level=4", "2", "Level 4", "Blue"],
  ["#game=riddle&grade=medium&seed=7", "1", "Riddle", "Place 1 is red"],
  ["#game=slide&board=1,2,3/4,5,6/0,7,8", "ArrowLeft", "Row 3: Gap", "Row 3: 7, Gap"],
  ["#game=colors&daily&lang=vi", "1", "Vòng 1", "Đỏ"],
]) {
  test(`the first move in ${link} needs only the first part of the download`, () =>
    site.visit(UPRIGHT, async (open, context) => {
      const demands = await holdBackTheRest(context);
      const player = await (await open(link)).sees(before);
      await player.keys(key);
      await player.sees(moved);
      assert.deepEqual(demands, []);
      const files = await player.page.evaluate(() =>
        performance.getEntries().map((file) => file.encodedBodySize ?? 0),
      );
      assert.ok(files.reduce((sum, size) => sum + size) < MOST_BYTES);
    }));
}

test("a bar shows that the rest of the code is coming, and a tap that needs it is not lost", () =>
  site.visit(UPRIGHT, async (open, context) => {
    const demands = await holdBackTheRest(context);
    const player = await (await open()).ready();
    const bar = player.page.locator("#still-loading");
    await player.page.waitForFunction(
      (bar) => getComputedStyle(bar).opacity === "1" && !bar.hidden,
      await bar.elementHandle(),
    );
    await player.tap("Records");
    await player.sees("Past games");
    assert.equal(demands.length, 1);
    await bar.waitFor({ state: "hidden" });
  }));

test("if the rest of the code cannot be had, the page says so and keeps the game", () =>
  site.visit(UPRIGHT, async (open, context) => {
    await context.route("**/rest.wasm", (route) => route.abort());
    const player = await (await open("#game=slide&board=1,2,3/4,5,6/0,7,8")).ready();
    await player.keys("ArrowLeft", "F10");
    await player.sees("could not");
    await context.unroute("**/rest.wasm");
    await player.button("Reload").click();
    await player.sees("Row 3: 7, Gap");
  }));

test("after one visit, the coaches and every built-in picture work offline", () =>
  site.visit(UPRIGHT, async (open, context) => {
    const first = await (await open()).ready();
    await first.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await first.page.close();
    const files = new Map(site.files);
    site.files.clear();
    try {
      await context.setOffline(true);
      const player = await (await open("#game=slide&size=4&seed=1")).sees("Ha Long Bay");
      await player.keys("F2");
      await player.sees("optimal");
      await player.keys("i");
      await player.page.waitForFunction(
        () => document.querySelectorAll(".gallery > * > * > .figure").length >= 7,
      );
    } finally {
      files.forEach((file, name) => site.files.set(name, file));
    }
  }));
