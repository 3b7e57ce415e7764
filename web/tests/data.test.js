// Nothing is lost: reloads, closed tabs, two tabs, a panic and backups.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { AFTER_A_MOVE, LINK, begin, resume, storedFiles } from "./kept-game.js";
import { DESKTOP, PROJECT, Site, UPRIGHT, eventually, native, scratch } from "./player.js";
import { solvingKeys } from "./tourist.js";

const site = await Site.start();
after(() => site.stop());

test("a reload resumes a link's game, and so does a new tab", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await begin(open);
    await player.page.reload();
    await player.sees(AFTER_A_MOVE);
    await player.page.close();
    await resume(await open("#game=slide"));
  }));

test("a reload does not deal again, even with no seed", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await (await open("#game=slide&size=4")).sees("Row 4");
    const deal = async () => /Code \S+/.exec(await player.text())[0];
    const first = await deal();
    await player.page.reload();
    await player.sees("Row 4");
    assert.equal(await deal(), first);
  }));

test("a second tab offers to play here, and gets the game whole", () =>
  site.visit(DESKTOP, async (open) => {
    const first = await begin(open);
    const second = await (await open("#game=slide")).sees("open in another tab");
    await second.button("Play here").click();
    await resume(second);
    await first.sees("open in another tab");
    await second.keys("ArrowDown");
    await first.button("Play here").click();
    await first.sees("Row 3: 7, 5, 8");
  }));

/**
 * As in a suspended tab, it hears neither another tab nor that its lock was taken, and its clock
 * stands until `wake` is called. A clock that ran would be saved. It runs in the page.
 */
function suspend() {
  window.BroadcastChannel = class {};
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (...parts) => request(...parts).catch(() => {});
  performance.now = () => 0;
  window.wake = () => delete performance.now;
}

const WRITES = {
  move: (player) => player.keys("ArrowRight"),
  clock: (player) => player.page.evaluate(() => window.wake()),
};

for (const [what, write] of Object.entries(WRITES)) {
  test(`a tab that slept while another took over never writes its ${what}`, () =>
    site.visit(DESKTOP, async (open) => {
      const sleeper = await begin(open, (page) => page.addInitScript(suspend));
      const second = await open("#game=slide");
      await second.button("Play here").click();
      await resume(second);
      // Paused, it writes nothing that could cover what the sleeper wrote.
      await second.keys("ArrowDown", "p");
      const stored = await storedFiles(await second.sees("Paused"));
      await write(sleeper);
      await sleeper.sees("open in another tab");
      assert.deepEqual(await storedFiles(second), stored);
      await second.page.reload();
      await (await second.sees("Paused")).keys("p");
      await second.sees("Row 3: 7, 5, 8");
    }));
}

/** Fills the database with a folder of `tests/stored`, before the game has ever run. */
async function storeSample(open, name) {
  const folder = path.join(PROJECT, "tests/stored", name);
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((key) => key.includes(".") && !/^(exports|screenshots)/.test(key))
    .map((key) => [key, [...fs.readFileSync(path.join(folder, key))]]);
  const { page } = await open("manifest.webmanifest");
  await page.evaluate(async (files) => {
    const opening = indexedDB.open("selectcolors", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("files");
      for (const [key, bytes] of files) store.put(new Uint8Array(bytes), key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, files);
  return Object.fromEntries(files.map(([key, bytes]) => [key, String(bytes)]));
}

test("what release e6df22a stored in the browser opens whole", () =>
  site.visit(DESKTOP, async (open) => {
    await storeSample(open, "format-1.1-every-file");
    const player = await (await open()).sees("Continue: Level 2");
    await eventually(async () => assert.ok("format-1/records.toml" in (await storedFiles(player))));
    await player.page.reload();
    await player.activate("Records", "Best ten");
    await player.sees("Lan");
    const keys = Object.keys(await storedFiles(player));
    assert.equal(keys.filter((key) => /^(games|named)\/.*toml/.test(key)).length, 16);
  }));

test("what release 953ec6f stored in the browser opens whole", () =>
  site.visit(DESKTOP, async (open, context) => {
    await context.clock.setFixedTime(new Date(2026, 11, 26, 12));
    const before = await storeSample(open, "format-2");
    const player = await (await open()).sees("Continue: Level 2");
    await player.sees("2-day streak");
    assert.equal(await player.page.locator("body.crt").count(), 1);
    await player.activate("Records", "Best ten");
    await player.sees("1 Lan 34 1");
    await player.activate("Mastermind");
    await player.sees("1 Minh 9");
    await player.activate("3x3");
    await player.sees("Mai 1765");
    await player.keys("Escape");
    await player.activate("My games");
    await player.sees("Before the hint");
    await player.keys("Enter");
    await player.sees("Row 3:");
    await player.activate("Pictures...");
    await player.button("Icon").waitFor({ state: "attached" });
    const stored = await storedFiles(player);
    assert.ok(stored["history.txt"].startsWith(before["history.txt"]));
    for (const key of Object.keys(before).filter((key) => /^(games|named)\/.*toml|png$/.test(key)))
      assert.equal(stored[key], before[key], key);
    await player.page.close();
    await (await open("#game=slide&speed&size=3")).sees("14.38");
  }));

/** Notes the screen's text each time the browser is about to paint. It runs in the page. */
function watchPaints() {
  window.painted = [];
  const note = () => {
    window.painted.push(document.getElementById("screen-text")?.textContent ?? "");
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

test("the menu is painted before the history is read", () =>
  site.visit(DESKTOP, async (open) => {
    await storeSample(open, "format-2");
    const player = await (await open("", (page) => page.addInitScript(watchPaints))).sees("streak");
    const first = await player.page.evaluate(() => window.painted.find((text) => text !== ""));
    assert.match(first, /Puzzle modes/);
    assert.doesNotMatch(first, /streak/);
  }));

/** Reloads a phone's puzzle, and expects the same title, board and buttons. */
async function showsTheSameAfterAReload(player) {
  const screen = async () => ({
    words: await player.page.locator(".bar, .viewport > .unseen").allTextContents(),
    buttons: await player.page
      .locator("#screen-text button")
      .evaluateAll((buttons) => buttons.map((button) => button.ariaLabel)),
  });
  await storedFiles(player);
  const before = await screen();
  assert.match(String(before.words), /Row 3/);
  await player.page.reload();
  await eventually(async () => assert.deepEqual(await screen(), before));
}

// These two start from the menu, so that no link in the address can bring the screen back.
test("a reload during Speed shows the same screen, with the next shuffle if one was begun", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.paste("#game=slide&speed&size=4");
    await player.sees("Speed");
    await showsTheSameAfterAReload(player);
    await player.keys("Space");
    const [first, second] = await solvingKeys(player.page);
    const begun = await player.code();
    await player.keys(first, second);
    await storedFiles(player);
    await player.page.reload();
    await player.sees("Speed 4x4");
    assert.notEqual(await player.code(), begun);
  }));

test("a reload while a stage of a review is tried again shows the same screen", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.paste("#game=slide&size=3&seed=7");
    await player.sees("Row 3");
    await player.keys(...(await solvingKeys(player.page)));
    await player.activate("Review", "Stages");
    await player.page.getByRole("button", { name: "Try again" }).dispatchEvent("click");
    await player.sees("in order");
    await showsTheSameAfterAReload(player);
    await player.sees("in order");
    await player.keys((await solvingKeys(player.page))[0]);
    await showsTheSameAfterAReload(player);
  }));

test("a reload keeps a received puzzle before its first move, Teach me and a pause", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await (await open("#game=slide")).ready();
    const survivesAReload = async (words) => {
      await player.sees(words);
      await storedFiles(player);
      await player.page.reload();
      await player.sees(words);
    };
    await player.activate("Pictures...");
    const sent = fs.readFileSync(path.join(PROJECT, "tests/known/exports/sent-resaved.png"));
    await player.choose(() => player.keys("o"), "sent.png", sent);
    await survivesAReload("Solve it to see");
    await player.keys("t");
    await survivesAReload("Bring tile 1");
    await player.keys("ArrowDown", "p");
    await survivesAReload("Paused");
  }));

test("with storage refused, the game says so and plays on", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open(LINK, (page) =>
      page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("Refused", "SecurityError");
        };
      }),
    );
    await player.sees("refuses to store");
    await player.keys("ArrowLeft", "ArrowLeft");
    await player.sees("Solved!");
  }));

/** No write is seen to end until `finishWrites` is called. It runs in the page. */
function holdWrites() {
  const finished = new Promise((resolve) => (window.finishWrites = resolve));
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(listener) {
      this.addEventListener("complete", () => finished.then(listener));
    },
  });
}

test("with slow storage, what is typed while a link's game is looked up counts", () =>
  site.visit(DESKTOP, async (open, context) => {
    await context.clock.setFixedTime(new Date(2026, 11, 27, 12));
    const player = await (await open(LINK, (page) => page.addInitScript(holdWrites))).ready();
    // The link's game is looked up only after this move has been saved.
    await player.keys("ArrowLeft");
    await player.page.evaluate(() => (location.hash = "#game=riddle&daily=2026-12-27"));
    await player.sees("Loading");
    await player.keys(..."5366", "Enter");
    await player.page.evaluate(() => window.finishWrites());
    await player.sees("1-day streak");
  }));

test("with storage full, the game says so, and saves once there is room", () =>
  site.visit(DESKTOP, async (open, context) => {
    const player = await (await open(LINK)).ready();
    await player.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await player.keys("ArrowLeft");
    await player.sees("storage is full");
    await player.page.evaluate(() => window.makeRoom());
    await player.sees("Everything is saved");
    await context.pages()[0].close();
    await resume(await open("#game=slide"));
  }));

test("a trap in the game gives a message and a reload, with the game saved", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await begin(open);
    await player.page.evaluate(async () => {
      const { Game } = await import(
        new URL("selectcolors.js", document.querySelector("script[src]").src)
      );
      Game.prototype.send = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await player.page.keyboard.press("ArrowDown");
    await player.sees("the game has crashed");
    await player.button("Reload").click();
    await eventually(async () => assert.ok(await player.page.locator("#overlay").isHidden()));
    await player.sees(AFTER_A_MOVE);
  }));

test("the browser finds nothing against installing it", () =>
  site.visit(UPRIGHT, async (open, context) => {
    const { page } = await (await open()).ready();
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
    for (const { src } of JSON.parse(data).icons)
      assert.ok((await fetch(new URL(src, site.address))).ok);
  }));

test("a 48-megapixel photograph is played and kept, and its name stays text", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open("#game=slide");
    await player.tap("Pictures");
    await player.choose(
      () => player.tap("Your own"),
      "<b>me.jpg",
      await player.photograph(8000, 6000),
    );
    await (await player.sees("Make your puzzle")).tap("Play");
    await (await player.sees("<b>me")).sees("Row 1");
    await player.page.reload();
    await player.tap("Pictures");
    await player.sees("<b>me");
    assert.equal(await player.page.locator("b").count(), 0);
    const chooser = await player.choose(
      () => player.tap("Camera"),
      "notes.jpg",
      Buffer.from("Dear Mai"),
    );
    assert.equal(await chooser.element().getAttribute("capture"), "environment");
    await player.sees("notes.jpg");
  }));

test("a photograph from the camera is named and sized, and the grid then opens at it", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open("#game=slide");
    await player.tap("Pictures");
    const photograph = await player.photograph(2000, 1500);
    await player.choose(() => player.tap("Camera"), "image.jpg", photograph);
    await (await player.sees("Photo 1")).tap("4x4", "Play");
    await (await player.sees("Row 4")).tap("Pictures");
    const chosen = player.page.locator(".gallery > [aria-pressed]", { hasText: "Photo 1" });
    await chosen.locator("canvas").first().waitFor();
    await eventually(async () => {
      const { y, height } = await chosen.boundingBox();
      assert.ok(y >= 0 && y + height <= UPRIGHT.viewport.height, `it is at ${y}`);
    });
    assert.ok(Object.keys(await storedFiles(player)).some((key) => key.endsWith("-large.png")));
  }));

for (const way of ["drop", "paste"]) {
  test(`a photograph can come by ${way}`, () =>
    site.visit(DESKTOP, async (open) => {
      const player = await (await open("#game=slide")).ready();
      const bytes = [...(await player.photograph(900, 600))];
      await player.page.evaluate(
        ([way, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "me.jpg"));
          dispatchEvent(
            way === "drop"
              ? new DragEvent(way, { dataTransfer: data })
              : new ClipboardEvent(way, { clipboardData: data }),
          );
        },
        [way, bytes],
      );
      await eventually(async () =>
        assert.ok(Object.keys(await storedFiles(player)).some((key) => key.endsWith(".png"))),
      );
    }));
}

test("a player's data goes from the desktop to the browser and back", () =>
  site.visit(DESKTOP, async (open) => {
    const [from, to] = ["from", "to"].map((name) => path.join(scratch, name));
    fs.cpSync(path.join(PROJECT, "tests/stored/format-1"), from, { recursive: true });
    const inSettings = (folder, ...lines) =>
      native(["--data-dir", folder, "--lang", "en"], ["key F10", ...lines, "text"]);
    inSettings(from, "key e");
    const [name] = fs.readdirSync(path.join(from, "exports"));
    const player = await open("#lang=en", (page) =>
      page.addInitScript(() => (window.showSaveFilePicker = undefined)),
    );
    await player.keys("F10");
    await player.choose(
      () => player.keys("i"),
      name,
      fs.readFileSync(path.join(from, "exports", name)),
    );
    await player.sees("4 saved games and 1 picture");
    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.keys("Enter", "e"),
    ]);
    const file = path.join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    assert.match(inSettings(to, `drop ${file}`), /4 saved games and 1 picture/);
  }));

test("a second tab speaks the language that the player chose", () =>
  site.visit(DESKTOP, async (open) => {
    await (await open()).keys("F9");
    await (await open()).sees("Trò chơi đang mở");
  }));

test("a browser that is too old is told which versions will do", async () => {
  const lacks = [
    () => (WebAssembly.validate = () => false),
    () => delete AbortSignal.timeout,
    () => (window.Worker = class {}),
  ];
  for (const lack of lacks) {
    await site.visit(DESKTOP, async (open) => {
      const player = await (await open("", (page) => page.addInitScript(lack))).sees("Safari 16.4");
      assert.ok(await player.page.locator("#progress").isHidden());
    });
  }
});
