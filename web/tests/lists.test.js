// Long lists on a phone: of games, and of the book's riddles.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { storedFiles } from "./kept-game.js";
import { Site, UPRIGHT, eventually, native, scratch } from "./player.js";

const GAMES = 70;

const site = await Site.start();
after(() => site.stop());

function exportOfManyGames() {
  const folder = fs.mkdtempSync(path.join(scratch, "many-games-"));
  const lines = [];
  for (let game = 0; game < GAMES; game++) {
    const secret = [...game.toString(4).padStart(4, "0")].map((digit) => "dxgv"[digit]).join("");
    lines.push(`paste #game=colors&secret=${secret}`, "key k", `type ${secret}`, "key Esc");
  }
  lines.push("key F10", "key e");
  native(["--data-dir", folder, "--lang", "en"], lines);
  return path.join(folder, "exports", fs.readdirSync(path.join(folder, "exports"))[0]);
}

test("a long list has only the rows near those in view, and scrolls to its end", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open()).ready();
    await player.drop(exportOfManyGames());
    await player.page.locator(".notice").waitFor();
    await player.tap("OK", "Records", "Past games");
    const rows = player.page.locator(".entry");
    const list = player.page.locator(".list.long");
    const { height } = await rows.first().locator("..").boundingBox();
    const length = await list.evaluate((list) => list.scrollHeight);
    assert.ok(Math.abs(length / height - GAMES) < 1, `${length} in rows of ${height}`);
    await eventually(async () => {
      await rows.last().scrollIntoViewIfNeeded();
      assert.ok((await rows.count()) < GAMES / 2);
      assert.equal(await list.evaluate((list) => list.style.getPropertyValue("--after")), "0px");
      assert.equal(await rows.last().locator("canvas").count(), 1);
    });
    // One leap reaches the end, and the list stays there when its elements change.
    await rows.first().evaluate((row) => row.scrollIntoView());
    await rows.last().evaluate((row) => row.scrollIntoView());
    await player.page.waitForTimeout(300);
    const last = await rows.last().boundingBox();
    assert.ok(last.y + last.height <= 640, `the last row is at ${last.y}`);
    await rows.last().tap();
    await (await player.sees("Solved!")).tap("Back");
    await eventually(async () => {
      const chosen = await player.page.locator(".list.long > [aria-pressed]").boundingBox();
      assert.ok(chosen.y >= 0 && chosen.y + chosen.height <= 640);
    });
  }));

test("a long list that moves under a dialog has its rows again when the dialog closes", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open()).ready();
    await player.drop(exportOfManyGames());
    await player.page.locator(".notice").waitFor();
    await player.tap("OK", "My games", "Delete");
    await player.page
      .locator(".list.long")
      .evaluate((list) => (list.scrollTop = list.scrollHeight));
    await player.tap("Cancel");
    await eventually(async () => {
      const list = await player.page.locator(".list.long").boundingBox();
      const last = await player.page.locator(".list.long > .button").last().boundingBox();
      assert.ok(Math.abs(last.y + last.height - (list.y + list.height)) < 4);
      assert.ok(await player.page.locator(".list.long").evaluate((list) => list.scrollTop > 1000));
    });
  }));

test("a result writes little of a long history, and the history outlasts a reload", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open()).ready();
    await player.drop(exportOfManyGames());
    await player.page.locator(".notice").waitFor();
    await player.tap("OK");
    await player.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.sizes = [];
      IDBObjectStore.prototype.put = function (bytes, key) {
        if (key.startsWith("history")) window.sizes.push(bytes.length);
        return put.call(this, bytes, key);
      };
    });
    for (const [count, secret] of ["lldd", "lldx"].entries()) {
      await player.paste(`#game=colors&level=2&secret=${secret}`);
      await player.sees("Level 2");
      await player.keys(...secret);
      await player.page.waitForFunction((count) => window.sizes.length > count, count);
      await player.keys("Escape");
      await player.button("Records").waitFor();
    }
    assert.ok(Math.max(...(await player.page.evaluate(() => window.sizes))) < 2000);
    await storedFiles(player);
    await player.page.reload();
    await player.tap("Records", "Past games");
    const { height } = await player.page.locator(".list.long > *").first().boundingBox();
    const length = await player.page.locator(".list.long").evaluate((list) => list.scrollHeight);
    assert.equal(Math.round(length / height), GAMES + 2);
  }));

test("the book opens at the riddle that is begun", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open("#game=riddle&book=44")).ready();
    await player.keys("1", "Escape");
    await player.tap("Riddle book");
    await eventually(async () => {
      const lantern = await player.button("Riddle 44, begun").boundingBox();
      const button = await player.button("Continue riddle 44").boundingBox();
      assert.ok(lantern.y > 0 && lantern.y + lantern.height <= button.y, `it is at ${lantern.y}`);
    });
  }));
