// Long lists of games on a phone.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { Site, UPRIGHT, eventually, native, scratch } from "./player.js";

const GAMES = 70;

const site = await Site.start();
after(() => site.stop());

function exportOfManyGames() {
  const folder = path.join(scratch, "many-games");
  const lines = [];
  for (let game = 0; game < GAMES; game++) {
    const secret = [...game.toString(4).padStart(4, "0")].map((digit) => "dxgv"[digit]).join("");
    lines.push(`paste #game=colors&secret=${secret}`, "key k", `type ${secret}`, "key Esc");
  }
  lines.push("key F10", "key e");
  native(["--data-dir", folder, "--lang", "en"], lines);
  return path.join(folder, "exports", fs.readdirSync(path.join(folder, "exports"))[0]);
}

test("a long list has thumbnails in the rows in view, and in few others", () =>
  site.visit(UPRIGHT, async (open) => {
    const player = await (await open()).ready();
    await player.drop(exportOfManyGames());
    await player.page.locator(".notice").waitFor();
    await player.tap("OK", "Records", "Past games");
    const rows = player.page.locator(".entry");
    await eventually(async () => {
      await rows.last().scrollIntoViewIfNeeded();
      assert.equal(await rows.count(), GAMES);
      assert.equal(await rows.last().locator("canvas").count(), 1);
    });
    assert.equal(await rows.first().locator("canvas").count(), 0);
    await rows.last().tap();
    await (await player.sees("Solved!")).tap("Back");
    await rows.first().locator("canvas").waitFor();
  }));
