// Both games by mouse, keys and touch, and what a phone needs of every screen.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  DESKTOP,
  SIDEWAYS,
  Site,
  UPRIGHT,
  eventually,
  middles,
  native,
  scratch,
  suitsAThumb,
} from "./player.js";

const site = await Site.start();
after(() => site.stop());

const PHONES = { upright: UPRIGHT, sideways: SIDEWAYS };
const BOARD = "1,2,3,4,5,6,0,7,8";

/** Ten colors, six pegs, fifteen guesses and both counts. */
const LARGEST_RULES = "ZY0K2-W04K";

const cells = middles(["slide", "--board", BOARD]);

test("a frame has the script host's pixels, and a seed its deal", () =>
  site.visit(DESKTOP, async (open) => {
    const shot = path.join(scratch, "shot.png");
    const link = "#game=slide&seed=7&size=4";
    native([], [`paste ${link}`, "key n", "leave", `shot ${shot}`]);
    const player = await open(link);
    await player.keys("n");
    const expected = await player.frame(fs.readFileSync(shot, "base64"));
    await eventually(async () => assert.equal(await player.frame(), expected));
  }));

test("the color game is won by keys, and the puzzle by the mouse", () =>
  site.visit(DESKTOP, async (open) => {
    let player = await open("#game=colors&secret=DXGV");
    await player.keys(..."kddxxdxgv");
    await player.sees("9 marks");
    await player.page.close();
    player = await (await open(`#game=slide&board=${BOARD}`)).ready();
    const { x, y } = await player.spot(...cells.get("Tile 8"));
    await player.page.mouse.click(x, y);
    await player.sees("Solved!");
  }));

for (const [name, phone] of Object.entries(PHONES)) {
  test(`a whole color game is played with a thumb, ${name}`, () =>
    site.visit(phone, async (open) => {
      const player = await open("#game=colors&secret=DXGV");
      await player.tap("Red", "Red", "Blue", "Blue", "Hint");
      await suitsAThumb(await player.sees("108 secrets"));
      await player.tap("Notes", "Note 1 Green");
      await player.sees("crossed off");
      await player.tap("Red", "Blue", "Green", "Yellow");
      await suitsAThumb(await player.sees("9 marks"));
      await player.tap("Review");
      await suitsAThumb(await player.sees("Found in 2 guesses"));
    }));

  test(`tiles follow a finger to the end of a puzzle, ${name}`, () =>
    site.visit(phone, async (open) => {
      const player = await (await open(`#game=slide&board=${BOARD}`)).ready();
      await suitsAThumb(player);
      await player.tap("Play");
      const [x, y] = cells.get("Tile 7");
      await player.touch([
        [x, y],
        [x - 50, y],
        [x - 100, y],
      ]);
      await player.sees("Row 3: 7, Gap, 8");
      await player.tap("More", "Save");
      await suitsAThumb(await player.sees("Name this save"));
      await player.page.goBack();
      await player.sees("Slide or tap");
      await player.touch([cells.get("Tile 8")]);
      await suitsAThumb(await player.sees("Solved!"));
    }));
}

test("a row of the review can be tapped", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open("#game=colors&secret=DXGV");
    await player.keys(..."ddxxddxxdxgv");
    await player.tap("Review");
    await player.page.locator(".reviewed .meter").nth(2).waitFor();
    await player.tap("Row 3");
    await player.sees("Try again from guess 3");
  }));

test("a row that a clue lights is scrolled into view", () =>
  site.visit(SIDEWAYS, async (open) => {
    const player = await open(`#code=${LARGEST_RULES}`);
    for (let row = 0; row < 14; row++) await player.keys(..."111111", "Enter");
    const isInView = (row) =>
      row.evaluate((row) => {
        const [own, all] = [row, row.parentElement].map((box) => box.getBoundingClientRect());
        return own.top >= all.top - 1 && own.bottom <= all.bottom + 1;
      });
    const firstRow = player.page.locator(".line:not(.secret)").first();
    await player.sees("Row 14:");
    assert.equal(await isInView(firstRow), false);
    await player.tap("Clue");
    await eventually(async () => assert.ok(await isInView(player.page.locator(".lit").first())));
    assert.ok(await isInView(firstRow));
  }));

/** Counts the wake locks that the page holds. It runs in the page. */
function countWakeLocks() {
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => {
    window.wakeLocks++;
    return {
      released: false,
      async release() {
        this.released = true;
        window.wakeLocks--;
      },
    };
  };
}

test("in a game, a phone stays awake for three minutes after the last touch", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open("#game=colors&seed=1", async (page) => {
      await page.clock.install();
      await page.addInitScript(countWakeLocks);
    });
    const holds = (count) =>
      eventually(async () =>
        assert.equal(await player.page.evaluate(() => window.wakeLocks), count),
      );
    for (const color of ["Red", "Blue"]) {
      await player.tap(color);
      await player.page.clock.fastForward("02:30");
      await holds(1);
    }
    await player.page.clock.fastForward("00:31");
    await holds(0);
    await player.tap("Green");
    await holds(1);
    await player.tap("Back");
    await player.sees("Choose a game");
    await holds(0);
  }));

test("the countdown stands still behind More", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open(`#game=slide&board=${BOARD}`, (page) => page.clock.install());
    const countdown = () => player.page.locator(".readout .huge").textContent();
    await player.tap("Play", "More");
    const before = await countdown();
    await player.page.clock.runFor(5000);
    assert.equal(await countdown(), before);
    await player.tap("Close");
    await player.page.clock.runFor(5000);
    assert.notEqual(await countdown(), before);
  }));

test("Back goes back one screen at a time", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.tap("Puzzle", "Pictures");
    await player.sees("Rice terraces");
    await player.page.goBack();
    await player.sees("Row 1:");
    await player.tap("More");
    await player.sees("Teach me");
    await player.page.goBack();
    await player.sees("Slide the tiles");
    await player.page.goBack();
    await player.sees("Choose a game");
  }));

test("a screen reader plays both games by buttons and words alone", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("#game=colors&secret=DXGV");
    await player.activate("Use Mouse", "Red", "Red", "Blue", "Blue");
    assert.match(
      await player.page.getByRole("status").textContent(),
      /Row 1: Red, Red, Blue, Blue. 1 right/,
    );
    await player.page.goto(`${site.address}#game=slide&board=${BOARD}`);
    await (await player.sees("Row 3: Gap, 7, 8")).activate("Tile 8");
    await player.sees("Solved!");
  }));

test("a code in a link gives the deal that it gives on the desktop", () =>
  site.visit(DESKTOP, async (open) => {
    const [, code] = /Code (\S+)/.exec(native(["slide", "--board", BOARD], ["text"]));
    await (await open(`#code=${code}`)).sees("Row 3: Gap, 7, 8");
  }));

test("the coach works in a worker, and one that is cancelled is replaced", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("#game=slide&size=5&seed=1");
    const [worker] = await Promise.all([player.page.waitForEvent("worker"), player.keys("F2")]);
    await Promise.all([worker.waitForEvent("close"), player.keys("3")]);
    await player.keys("m");
    await player.sees("No points");
  }));

test("a move makes a sound, and a key fills the screen", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open(`#game=slide&board=${BOARD}`, (page) =>
      page.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...given) {
          window.wasHeard ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
          start.apply(this, given);
        };
      }),
    );
    await player.keys("ArrowLeft", "F11");
    await eventually(async () =>
      assert.ok(
        await player.page.evaluate(() => window.wasHeard && document.fullscreenElement !== null),
      ),
    );
  }));

test("at rest there are no timers and no frames", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open(`#game=slide&board=${BOARD}`, (page) =>
      page.addInitScript(() => {
        window.wakings = 0;
        for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
          const ask = window[name];
          window[name] = (act, ...rest) => ask(() => (window.wakings++, act()), ...rest);
        }
      }),
    );
    await player.tap("Play", "Pause");
    await eventually(async () => {
      await player.page.evaluate(() => (window.wakings = 0));
      await sleep(1500);
      assert.equal(await player.page.evaluate(() => window.wakings), 0);
    });
  }));

test("a reload before the first move keeps the mode that the player has changed to", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open("#game=slide")).ready();
    await player.keys("g");
    const board = /Row 1: [^.]*/.exec(await (await player.sees("Gentle")).text())[0];
    await player.page.reload();
    await player.sees(board);
    assert.match(await player.page.locator(".bar").textContent(), /Gentle/);
  }));
