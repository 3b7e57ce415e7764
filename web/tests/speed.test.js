// Auto's count and a long list of solves, on a phone.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { Site, UPRIGHT, eventually, native, scratch, suitsAThumb } from "./player.js";
import { solvingKeys } from "./tourist.js";

const site = await Site.start();
after(() => site.stop());

/** Wins Auto's first board, on a page whose clock then moves only when it is told to. */
async function winInAuto(open) {
  const player = await (await open("#game=slide&seed=1", (page) => page.clock.install())).ready();
  const keys = await solvingKeys(player.page);
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.keys(...keys);
  await player.sees("Auto goes on in 10 seconds.");
  return player;
}

test("a touch on the postcard stops Auto's count, which a screen reader has been told", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await winInAuto(open);
    assert.match(await player.page.getByRole("status").textContent(), /goes on in 10 seconds/);
    await player.page.clock.runFor(9000);
    await player.page.touchscreen.tap(180, 300);
    await player.page.clock.runFor(30_000);
    await player.sees("Auto is waiting for you.");
  }));

test("a tap that comes just after Auto has gone on takes no hint", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await winInAuto(open);
    await player.page.clock.runFor(10_300);
    const hint = player.page.getByRole("button", { name: "Hint" });
    const { x, y, width, height } = await hint.boundingBox();
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    await player.page.clock.runFor(1000);
    assert.match(await hint.textContent(), /-2 stars/);
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    await player.page.clock.runFor(1000);
    assert.doesNotMatch(await hint.textContent(), /-2 stars/);
  }));

/** An export of so many 3x3 solves, each a hundredth slower than the one before. */
function exportOfSolves(count) {
  const folder = fs.mkdtempSync(path.join(scratch, "solves-"));
  const line = (_, place) => {
    const id = place + 1;
    const time = { hundredths: 1000 + id };
    const event = { solve: { id, size: "3x3", time, moves: 40, is_fresh: true } };
    const game = id.toString(16).padStart(16, "0");
    return `${JSON.stringify({ time: id, date: "2020-01-02", game, round: 0, event })}\n`;
  };
  fs.writeFileSync(path.join(folder, "history.txt"), Array.from({ length: count }, line).join(""));
  native(["--data-dir", folder], ["key F10", "key e"]);
  const exports = path.join(folder, "exports");
  return path.join(exports, fs.readdirSync(exports)[0]);
}

test("ten thousand solves come as the list scrolls, and all are exported", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open()).ready();
    await player.drop(exportOfSolves(10_000));
    await player.tap("OK", "Records", "Speed");
    await player.sees("1:50.00");
    assert.ok((await player.page.locator(".solves .list > button").count()) < 40);
    await eventually(async () => {
      await player.page.locator(".body").evaluate((body) => (body.scrollTop = body.scrollHeight));
      assert.ok(await player.button("Solve 1, 10.01").isVisible());
    });
    await player.tap("Solve 1, 10.01", "Strike out");
    await player.sees("Struck");
    await suitsAThumb(player);
    const download = player.page.waitForEvent("download");
    await player.tap("Export CSV");
    const lines = fs
      .readFileSync(await (await download).path(), "utf8")
      .trim()
      .split("\r\n");
    assert.deepEqual([lines.length, lines[1]], [10_001, "3x3,1,2020-01-02,solved,yes,10010,40,,"]);
  }));
