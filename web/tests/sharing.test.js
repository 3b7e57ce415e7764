// Links that come in, and cards and puzzles that go out.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { DESKTOP, Site, UPRIGHT, eventually } from "./player.js";

const site = await Site.start();
after(() => site.stop());

test("a card has a link to its deal, and a pasted one opens that deal", () =>
  site.visit(DESKTOP, async (open, context) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = await open("#game=colors&secret=DXGV");
    await player.keys(..."kdxgv", "Control+c");
    await eventually(async () => {
      const card = await player.page.evaluate(() => navigator.clipboard.readText());
      assert.ok(card.endsWith(`Found in 1 guess: 4\n${site.address}#code=18575`), card);
    });
    await player.keys("Escape", "Control+v");
    await player.sees("Play with");
  }));

test("a phone offers its share sheet", () =>
  site.visit(UPRIGHT, async (open) => {
    const note = () => (navigator.share = async ({ text }) => (window.shared = text));
    const player = await open("#game=colors&secret=DDDD", (page) => page.addInitScript(note));
    await player.tap("Red", "Red", "Red", "Red", "Share");
    assert.match(await player.page.evaluate(() => window.shared), /#code=/);
  }));

test("a puzzle that is sent as a picture opens covered", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("#game=slide&board=1,2,3,4,5,6,7,0,8");
    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.keys("ArrowLeft", "f"),
    ]);
    await player.sees("Attach it as a file");
    await player.keys("Enter", "i");
    await player.choose(
      () => player.keys("o"),
      "puzzle.png",
      fs.readFileSync(await download.path()),
    );
    await player.sees("Solve it to see");
  }));

test("at midnight the menu turns to the new day", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("", (page) =>
      page.clock.install({ time: new Date(2026, 11, 24, 23, 59) }),
    );
    await player.sees("24 Dec");
    await player.page.clock.fastForward(61_000);
    await player.sees("25 Dec");
  }));

test("a link opens its game however a messenger has mangled it", () =>
  site.visit(DESKTOP, async (open) => {
    const links = {
      "#code=18575.": "Code 18575",
      "#game=slide&daily=2026-12-27)": "2026-12-27",
      "#code=18575&fbclid=x": "Code 18575",
      "#code=18575?fbclid=x": "Code 18575",
      "#game=slide&amp;size=4": "Row 4:",
      "#code%3D18575": "Code 18575",
      "#code=57X6S,good luck": "Code 57X6S",
      "#_=_": "Choose a game",
      "#utm_source=news": "Choose a game",
    };
    for (const [link, words] of Object.entries(links)) {
      const player = await open(link, (page) => page.clock.setFixedTime(new Date(2026, 11, 28)));
      assert.doesNotMatch(await (await player.sees(words)).text(), /Sorry/, link);
      await player.page.close();
    }
  }));

test("a bad link says what is wrong, as text, and leaves the menu", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open("#game=colors&level=<img src=x>");
    await player.sees('"level=<img src=x>"');
    assert.equal(await player.page.locator("img").count(), 0);
    await player.keys("Enter");
    await player.sees("Choose a game");
  }));

test("a code that Telex has changed is understood in the page's field", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open();
    await player.tap("My games", "Enter a code");
    await player.page.locator("#field").fill("p59-ưt7");
    await player.tap("OK");
    assert.match(await (await player.sees("Row 3:")).code(), /P59-WT7/);
  }));

test("the code box has Paste", () =>
  site.visit(UPRIGHT, async (open, context) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const player = await (await open()).ready();
    await player.page.evaluate(() => navigator.clipboard.writeText("Try code P59-WT7!"));
    await player.tap("My games", "Enter a code", "Paste");
    assert.match(await (await player.sees("Row 3:")).code(), /P59-WT7/);
  }));

test("a friend's card of the day shows their result beside the player's", () =>
  site.visit(DESKTOP, async (open, context) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await context.clock.setFixedTime(new Date(2026, 11, 27, 12));
    const sender = await open("#game=riddle&daily");
    await sender.keys(..."5366", "Enter");
    await (await sender.sees("1-day streak")).keys("Meta+c");
    await sender.sees("Copied");
    const card = await sender.page.evaluate(() => navigator.clipboard.readText());
    const link = card.split("\n").at(-1).replace(site.address, "");
    await site.visit(UPRIGHT, async (open, context) => {
      await context.clock.setFixedTime(new Date(2026, 11, 27, 18));
      const friend = await open(link);
      await (await friend.sees("fits every row")).sees("Your friend: Right the first time");
      await friend.tap("My turn");
      await friend.keys(..."5366", "Enter");
      await (await friend.sees("1-day streak")).sees("Your friend: Right the first time");
    });
  }));

test("a shared day shows each rule and each result on a phone, after a reload too", () =>
  site.visit(UPRIGHT, async (open, context) => {
    await context.clock.setFixedTime(new Date(2026, 11, 25, 12));
    const player = await open(
      "#day=2026-12-25.colors-1-10-0-0-0.riddle-3-3-1-95-0.slide-3-3962-54-66-0.522d",
    );
    await (await player.sees("Your friend: 10 ")).sees("four hidden colors");
    await player.tap("My turn", "Back");
    await player.sees("My games");
    await player.page.reload();
    await (await player.ready()).tap("Today's riddle");
    await (await player.sees("in 1:35")).sees("fits every row");
    await player.tap("My turn", "Back", "Today's puzzle");
    await (await player.sees("54 moves in 1:06")).sees("until the picture is whole");
  }));

test("one wrong character in a long code is called mistyped, with a word before it too", () =>
  site.visit(UPRIGHT, async (open) => {
    for (const text of ["8V7C-QNXB-30C", "Code 8V7C-QNXB-30C", "code c7f15xfwv46w34q7d58"]) {
      const player = await open();
      await player.tap("My games", "Enter a code");
      await player.page.locator("#field").fill(text);
      await player.tap("OK");
      await (await player.sees("typing mistake")).page.close();
    }
  }));

test("a pasted link or code opens in capitals, with other hyphens, or in wide digits", () =>
  site.visit(DESKTOP, async (open) => {
    const pastes = {
      [`${site.address}#code=18575`.toUpperCase()]: "Code 18575",
      [`See ${site.address}#code=18575?fbclid=x`]: "Code 18575",
      "8V7C\u2011QNXB\u201130B": "Code 8V7C-QNXB-30B",
      "１８５７５": "Code 18575",
    };
    for (const [text, words] of Object.entries(pastes)) {
      const player = await open();
      await player.paste(text);
      await (await player.sees(words)).page.close();
    }
  }));

test("a pasted link's language is spoken, and is not kept", () =>
  site.visit(DESKTOP, async (open) => {
    const player = await open();
    await player.paste(`${site.address}#game=slide&size=4&lang=vi`);
    await (await player.sees("Hàng 4:")).page.close();
    await (await open()).sees("Choose a game");
  }));

test("a daily that is reloaded two days later says that it is old", () =>
  site.visit(DESKTOP, async (open, context) => {
    await context.clock.setFixedTime(new Date(2026, 11, 24));
    const player = await open("#game=colors&daily");
    await player.keys(..."kdddd");
    await player.sees("Row 1:");
    await context.clock.setFixedTime(new Date(2026, 11, 26));
    await player.page.reload();
    await (await player.sees("Row 1:")).sees("an earlier day");
  }));

/** Has the share sheet and the clipboard fail with errors of these names. */
const refusing = (sheet) => (page) =>
  page.addInitScript((sheet) => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      if (sheet) throw new DOMException("No", sheet);
      window.shared = data.text;
    };
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  }, sheet);

test("a card that can be neither copied nor sent is shown to be selected", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await open("#game=colors&secret=DDDD", refusing("NotAllowedError"));
    await player.tap("Red", "Red", "Red", "Red", "Share");
    assert.doesNotMatch(await (await player.sees("#code=")).text(), /Copied/);
    assert.equal(
      await player.page
        .locator(".selectable")
        .evaluate((text) => getComputedStyle(text).userSelect),
      "text",
    );
  }));

test("a puzzle is called sent, with a link to the game, and a cancelled one is not downloaded", () =>
  site.visit(UPRIGHT, async (open) => {
    const send = async (sheet) => {
      const player = await open("#game=slide&board=1,2,3,4,5,6,7,0,8", refusing(sheet));
      player.page.on("download", () => assert.fail("it was downloaded"));
      await player.keys("ArrowLeft");
      await player.tap("Send puzzle");
      return player;
    };
    const sender = await (await send(undefined)).sees("Sent.");
    assert.ok((await sender.page.evaluate(() => window.shared)).includes(site.address));
    await sender.page.close();
    const waverer = await send("AbortError");
    await waverer.page.waitForTimeout(1500);
    assert.doesNotMatch(await waverer.text(), /Sent|Saved/);
  }));

test("once the player has left a link's game, a reload stays on the menu, in the link's language", async () => {
  const ways = [(player) => player.keys("Escape"), (player) => player.page.goBack()];
  for (const leave of ways) {
    await site.visit(DESKTOP, async (open) => {
      const link = "#game=slide&size=4&seed=1&lang=vi";
      const player = await (await open(link)).sees("Hàng 4:");
      await leave(player);
      await player.sees("Hãy chọn trò chơi");
      await player.page.waitForFunction(() => history.state.depth === 0);
      await player.page.reload();
      await player.sees("Hãy chọn trò chơi");
      assert.equal(player.page.url(), `${site.address}#lang=vi`);
      await player.page.goto(site.address + link);
      await player.sees("Hàng 4:");
    });
  }
});
