// Games leave a browser that may erase them: as text for the Home Screen, or as a file.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { LINK, storedFiles } from "./kept-game.js";
import {
  DESKTOP,
  SIDEWAYS,
  Site,
  UPRIGHT,
  native,
  scratch,
  suitsAThumb,
  wording,
} from "./player.js";

const site = await Site.start();
after(() => site.stop());

const DAILY = "#game=riddle&daily=2026-12-27";
const ONE_MOVE_FROM_SOLVED = "#game=slide&board=1,2,3,4,5,6,7,0,8";
const OLD_EXPORT = "tests/stored/format-2/exports/selectcolors-2026-12-26-001.zip";

async function onTheDay(context) {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.clock.setFixedTime(new Date(2026, 11, 27, 12));
}

const clipboardOf = (player) => player.page.evaluate(() => navigator.clipboard.readText());

/** Makes the page think that it was opened from the Home Screen. It runs in the page. */
function install() {
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query.includes("standalone") ? "all" : query);
}

test("the browser is asked to keep the very first move", () =>
  site.visit({ ...DESKTOP, mayErase: true }, async (open) => {
    const player = await open(LINK);
    await player.keys("ArrowLeft");
    await player.page.waitForFunction(() => window.hasAskedToPersist);
    assert.ok(!("history.txt" in (await storedFiles(player))));
  }));

for (const language of ["en", "vi"]) {
  test(`a result leads to a Home Screen copy that has the player's games (${language})`, async () => {
    const word = (id) => wording(language, id);
    const device = { ...UPRIGHT, locale: language, mayErase: true };
    let text;
    await site.visit(device, async (open, context) => {
      await onTheDay(context);
      const player = await open(DAILY);
      await player.keys(..."5366", "Enter");
      await player.button(word("keep-my-games")).waitFor();
      for (const caption of ["keep-my-games", "copy-my-games"]) {
        await suitsAThumb(player);
        await player.tap(word(caption));
      }
      await suitsAThumb(await player.sees(word("add-to-home-screen")));
      text = await clipboardOf(player);
    });
    await site.visit(device, async (open, context) => {
      await onTheDay(context);
      const player = await (await open("", (page) => page.addInitScript(install))).ready();
      await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await suitsAThumb(await player.sees(word("paste-my-games")));
      await player.tap(word("paste-my-games"), word("ok"));
      await player.page.locator(".logo").waitFor();
      await player.paste(DAILY);
      await player.button(word("play-again")).waitFor();
      assert.equal(await player.button(word("keep-my-games")).count(), 0);
    });
  });
}

test("the result of a friend's link offers to keep the games only if they may be erased", async () => {
  for (const device of [UPRIGHT, SIDEWAYS, DESKTOP]) {
    for (const mayErase of [true, false]) {
      await site.visit({ ...device, mayErase }, async (open) => {
        const player = await open(ONE_MOVE_FROM_SOLVED);
        await player.keys("ArrowLeft");
        await storedFiles(await player.sees("Solved!"));
        if (!mayErase) return assert.equal(await player.button("Keep my games").count(), 0);
        await player.button("Keep my games").waitFor();
        if (device.hasTouch) await suitsAThumb(player);
        await player.activate("Keep my games");
        await player.sees("may erase your games");
        await player.button(device.hasTouch ? "Copy my games" : "Export data").waitFor();
      });
    }
  }
});

test("text takes games from a phone to the desktop program and back", async () => {
  let text;
  await site.visit(UPRIGHT, async (open, context) => {
    await onTheDay(context);
    const player = await open();
    await player.drop(OLD_EXPORT);
    await (await player.sees("16 saved games")).tap("OK", "Settings");
    await suitsAThumb(player);
    await player.tap("Copy data");
    await player.sees("photographs are too large");
    const lines = [`paste ${await clipboardOf(player)}`, "text", "key Enter", "key F10", "key c"];
    const options = ["--data-dir", path.join(scratch, "moved"), "--lang", "en"];
    text = native(options, [...lines, "clipboard"]);
    assert.match(text, /16 saved games/);
  });
  await site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.paste(text);
    await player.sees("16 saved games");
  });
});

test("games that the clipboard refuses are not called copied", () =>
  site.visit(UPRIGHT, async (open) => {
    const refuse = () => (navigator.clipboard.writeText = () => Promise.reject(new Error("No")));
    const player = await open("", (page) => page.addInitScript(refuse));
    await player.tap("Settings", "Copy data");
    await player.sees("could not be copied");
  }));

test("an export is called saved only once the Save dialog's file is written", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("", (page) =>
      page.addInitScript(() => {
        const answers = ["cancel", "save"];
        window.showSaveFilePicker = async () => {
          if (answers.shift() === "cancel") throw new DOMException("No", "AbortError");
          const folder = await navigator.storage.getDirectory();
          return (window.chosen = await folder.getFileHandle("mine", { create: true }));
        };
      }),
    );
    player.page.on("download", () => assert.fail("it was downloaded"));
    await player.keys("F10", "e");
    assert.doesNotMatch(await player.text(), /Saved|download/);
    await player.keys("e");
    await player.sees("Saved mine");
    assert.match(
      await player.page.evaluate(async () => (await window.chosen.getFile()).text()),
      /^PK/,
    );
  }));

test("a phone sends an export through its share sheet", () =>
  site.visit(UPRIGHT, async (open) => {
    const note = () => (navigator.share = async ({ files }) => (window.shared = files[0].name));
    const player = await open("", (page) => page.addInitScript(note));
    await player.tap("Settings", "Export data");
    await player.sees("Sent.");
    assert.match(await player.page.evaluate(() => window.shared), /\.selectcolors$/);
  }));

test("a download is never called saved, is no file that Safari unpacks, and imports", () =>
  site.visit(UPRIGHT, async (open) => {
    const noteType = () => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => createObjectURL((window.downloaded = file));
    };
    const player = await open("", (page) => page.addInitScript(noteType));
    await player.tap("Settings");
    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.tap("Export data"),
    ]);
    assert.doesNotMatch(await (await player.sees("If no file appears")).text(), /Saved/);
    await suitsAThumb(player);
    assert.match(download.suggestedFilename(), /\.selectcolors$/);
    assert.doesNotMatch(await player.page.evaluate(() => window.downloaded.type), /zip/);
    await player.tap("OK");
    const file = fs.readFileSync(await download.path());
    const chooser = await player.choose(() => player.tap("Import data"), "a.selectcolors", file);
    assert.equal(await chooser.element().getAttribute("accept"), "");
    await player.sees("Added");
  }));
