// Two thumbs, pinches, a keyboard's focus, and what the system asks of colors and motion.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, Site, UPRIGHT, eventually, middles, phone } from "./player.js";

const site = await Site.start();
after(() => site.stop());

const BOARD = "1,2,3,4,0,6,7,5,8";
const cells = middles(["slide", "--board", BOARD]);
const finger = async (player, id, cell) => ({ id, ...(await player.spot(...cells.get(cell))) });

test("a second thumb's tap counts while the first is down", () =>
  site.visit(UPRIGHT, async (open) => {
    const solver = await (await open(`#game=slide&speed&board=${BOARD}`)).ready();
    const [left, right] = [await finger(solver, 1, "Tile 5"), await finger(solver, 2, "Tile 8")];
    await solver.fingers(
      ["touchStart", left],
      ["touchStart", left, right],
      ["touchEnd", right],
      ["touchEnd"],
    );
    await (await solver.sees("Solved!")).page.close();
    const guesser = await open("#game=colors&seed=1");
    const [red, blue] = [
      { id: 1, ...(await guesser.middleOf("Red")) },
      { id: 2, ...(await guesser.middleOf("Blue")) },
    ];
    await guesser.fingers(
      ["touchStart", red],
      ["touchStart", red, blue],
      ["touchEnd", blue],
      ["touchEnd"],
    );
    await guesser.sees("so far: Red, Blue.");
  }));

test("a pinch plays nothing", () =>
  site.visit(UPRIGHT, async (open) => {
    const pinch = async (player, first, second) => {
      const before = await player.text();
      const apart = [
        { ...first, y: first.y - 40 },
        { ...second, y: second.y + 40 },
      ];
      await player.fingers(
        ["touchStart", first],
        ["touchStart", first, second],
        ["touchMove", ...apart],
        ["touchEnd"],
      );
      assert.equal(await player.text(), before);
      await player.page.close();
    };
    const solver = await (await open(`#game=slide&board=${BOARD}`)).sees("Row 3");
    await pinch(solver, await finger(solver, 1, "Tile 2"), await finger(solver, 2, "Tile 5"));
    const guesser = await open("#game=colors&seed=1");
    const notes = [
      { id: 1, ...(await guesser.middleOf("Note 1 Blue")) },
      { id: 2, ...(await guesser.middleOf("Note 1 Green")) },
    ];
    await pinch(guesser, ...notes);
  }));

test("a screen of text zooms", () =>
  site.visit(UPRIGHT, async (open, context) => {
    const player = await open();
    await player.tap("Records");
    const session = await context.newCDPSession(player.page);
    await session.send("Input.synthesizePinchGesture", { x: 180, y: 400, scaleFactor: 2 });
    assert.ok((await player.page.evaluate(() => visualViewport.scale)) > 1.2);
  }));

test("a swipe into the gap moves the tile once", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open(`#game=slide&speed&board=${BOARD}`);
    await player.tap("More", "Move on swipe");
    const [x, y] = cells.get("Tile 5");
    await player.touch([0, 30, 70, 110, 140].map((travel) => [x, y - travel]));
    await (await player.sees("Row 3: 7, Gap, 8")).sees("1 move");
  }));

test("on a tablet, the first tap opens the picker", () =>
  site.visit(phone(1024, 768), async (open) => {
    const player = await open();
    await player.tap("Settings");
    await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Import data")]);
  }));

test("in the whole frame, a finger's first tap is a gesture that fills the screen", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await (await open(`#game=slide&board=${BOARD}`)).ready();
    const tap = await finger(player, 1, "Full screen");
    // Whatever a test runs in the page counts as a gesture for five seconds.
    await sleep(5500);
    await player.fingers(["touchStart", tap], ["touchEnd"]);
    await player.page.waitForFunction(() => document.fullscreenElement !== null);
  }));

test("on the color board, Tab switches between the mouse and the keys", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("#game=colors&seed=1");
    await player.keys("k", "Tab");
    await (await player.sees("Use keys")).keys("Tab", "d");
    await (await player.sees("Use mouse")).sees("so far: Red");
  }));

test("a screen reader is told what is selected", async () => {
  for (const device of [DESKTOP, UPRIGHT]) {
    await site.visit(device, async (open) => {
      const player = await open();
      await player.activate("Settings", "Color-blind mode: On");
      const pressed = (name) => player.button(name).getAttribute("aria-pressed");
      assert.equal(await pressed("Color-blind mode: On"), "true");
      assert.equal(await pressed("Color-blind mode: Off"), null);
    });
  }
});

test("the page's focus follows the game's, and Command is Ctrl", async () => {
  for (const device of [DESKTOP, { viewport: { width: 500, height: 800 } }]) {
    await site.visit(device, async (open) => {
      const player = await open();
      const focused = () => player.page.evaluate(() => document.activeElement.ariaLabel);
      await player.keys("ArrowRight");
      assert.equal(await focused(), "Picture Slide");
      await player.keys("Tab");
      assert.equal(await focused(), "Modes");
      await player.paste(`#game=slide&board=${BOARD}`);
      await (await player.sees("Row 3")).keys("ArrowUp", "Meta+z");
      await (await player.sees("Row 3: 7, 5, 8")).keys("Meta+y");
      await player.sees("Row 3: 7, Gap, 8");
    });
  }
});

test("neither automatic dark mode nor forced colors changes a color", async () => {
  const palette = async (device, isDarkened) => {
    let picture;
    await site.visit({ ...UPRIGHT, ...device }, async (open, context) => {
      const { page } = await (await open("#game=colors&level=4&seed=1")).ready();
      if (isDarkened)
        await (
          await context.newCDPSession(page)
        ).send("Emulation.setAutoDarkModeOverride", { enabled: true });
      picture = await page.locator(".palette").screenshot();
    });
    return picture;
  };
  const plain = await palette({}, false);
  assert.ok(plain.equals(await palette({ colorScheme: "dark" }, true)));
  assert.ok(plain.equals(await palette({ forcedColors: "active" }, false)));
});

test("the system's wish for reduced motion is followed", () =>
  site.visit(DESKTOP, async (open) => {
    const { page } = await (await open()).ready();
    for (const [reducedMotion, count] of [
      ["reduce", 1],
      ["no-preference", 0],
    ]) {
      await page.emulateMedia({ reducedMotion });
      await eventually(async () => assert.equal(await page.locator("#game.still").count(), count));
    }
  }));

test("Full screen is not offered where there is none", () =>
  site.visit(UPRIGHT, async (open) => {
    const remove = () => Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    const player = await open("", (page) => page.addInitScript(remove));
    await player.tap("Settings");
    assert.doesNotMatch(await (await player.sees("Volume")).text(), /Full screen/);
  }));
