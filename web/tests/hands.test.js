// Two thumbs, pinches, keys and odd events, and what the system asks of language, colors and motion.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, Site, UPRIGHT, eventually, middles, phone } from "./player.js";
import { solvingKeys } from "./tourist.js";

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
    await guesser.tap("Notes");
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
      assert.equal(await focused(), "Riddles");
      await player.keys("Tab");
      assert.equal(await focused(), "Riddle book");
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

test("two fingers on a daily's winning move lead to its result, whichever lifts first", async () => {
  const date = "2026-12-27";
  for (const firstLifted of [1, 0]) {
    await site.visit(UPRIGHT, async (open, context) => {
      await context.clock.setFixedTime(new Date(`${date}T12:00`));
      const player = await (await open(`#game=slide&daily=${date}`)).sees("Row 3");
      await player.keys(...(await solvingKeys(player.page)).slice(0, -1));
      // The last tile to move is in the bottom right corner.
      const [winner, other] = [
        await finger(player, 1, "Tile 8"),
        await finger(player, 2, "Tile 1"),
      ];
      await player.fingers(
        ["touchStart", winner],
        ["touchStart", winner, other],
        ["touchEnd", [winner, other][firstLifted]],
        ["touchEnd"],
      );
      await player.sees("Solved!");
      // A tap that comes sooner after the winning move is taken for the rest of a double tap.
      await sleep(420);
      await player.tap("Back");
      await player.sees("Choose a game");
    });
  }
});

test("no event that the page can send ends the game", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.tap("My games", "Enter a code");
    await player.page.evaluate(() => {
      const field = Object.assign(document.getElementById("field"), { value: "\udc00" });
      field.dispatchEvent(new InputEvent("input"));
      dispatchEvent(new KeyboardEvent("keydown", { key: "\ud800", code: "\ud800" }));
      const screen = document.getElementById("screen");
      screen.dispatchEvent(new WheelEvent("wheel", { deltaY: 1e12 }));
      const far = { pointerType: "mouse", clientX: 1e9, clientY: -1e9, button: 300 };
      screen.dispatchEvent(new PointerEvent("pointerup", far));
      history.pushState = history.replaceState = () => {
        throw new DOMException("Too many calls", "SecurityError");
      };
      const clipboardData = new DataTransfer();
      clipboardData.getData = () => "Try P59-WT7 \ud83d";
      dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    });
    assert.match(await (await player.sees("Row 3:")).code(), /P59-WT7/);
    await player.tap("More");
    await player.sees("Help");
  }));

test("Alt and a letter are the browser's, unless a button has that letter and it is not D", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await (await open()).sees("Choose a game");
    const isSwallowed = (key) =>
      player.page.evaluate((key) => {
        const press = { key, code: `Key${key.toUpperCase()}`, altKey: true, cancelable: true };
        return !dispatchEvent(new KeyboardEvent("keydown", press));
      }, key);
    assert.deepEqual([await isSwallowed("d"), await isSwallowed("f")], [false, false]);
    assert.equal(await isSwallowed("t"), true);
    await (await player.sees("Volume")).activate("Language: Tiếng Việt");
    await player.sees("Dán dữ liệu");
    assert.equal(await isSwallowed("d"), false);
  }));

test("the name field shows just the letters that are saved, typed or composed", () =>
  site.visit(UPRIGHT, async (open, context) => {
    const player = await open(`#game=slide&board=${BOARD}`);
    await player.keys("ArrowUp");
    await player.tap("More", "Save");
    const field = player.page.locator("#field");
    const name = "abcdefghij".repeat(4);
    await player.page.keyboard.type(name);
    assert.equal(await field.inputValue(), name.slice(0, 30));
    await field.fill(name.slice(0, 28));
    const session = await context.newCDPSession(player.page);
    const composed = { text: "Ngọc", selectionStart: 4, selectionEnd: 4 };
    await session.send("Input.imeSetComposition", composed);
    assert.equal(await field.inputValue(), `${name.slice(0, 28)}Ng`);
    await player.tap("OK");
    await player.sees(`Saved as ${name.slice(0, 28)}Ng`);
  }));

test("a name keeps its emoji whole", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open(`#game=slide&board=${BOARD}`);
    await player.keys("ArrowUp");
    await player.tap("More", "Save");
    const name = "Mai \u2764\uFE0F \u{1F469}\u{1F3FD}\u200D\u{1F680}";
    await player.page.locator("#field").fill(name);
    await player.tap("OK");
    await player.sees(`Saved as ${name}`);
  }));

test("the first of the browser's languages that the game speaks is used", () =>
  site.visit({ ...DESKTOP, locale: "ja" }, async (open) => {
    const prefer = (page) =>
      page.addInitScript(() => {
        Object.defineProperty(navigator, "languages", { value: ["ja", "vi-VN", "en"] });
        localStorage.clear();
      });
    await (await open("", prefer)).sees("Hãy chọn trò chơi");
    await (await open("", prefer)).sees("Trò chơi đang mở");
  }));
